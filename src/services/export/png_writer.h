#pragma once

#include "services/export/sheet.h"

namespace glowgrid::exporting {

void savePng(const QString& path, Sheet& sheet, const Film& film, const Control& control);

} // namespace glowgrid::exporting
