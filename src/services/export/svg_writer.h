#pragma once

#include "services/export/sheet.h"

namespace glowgrid::exporting {

/// Defines each distinct cell once and refers to it from then on, which keeps the file small.
void saveSvg(const QString& path, Sheet& sheet, const Film& film, const Control& control);

} // namespace glowgrid::exporting
