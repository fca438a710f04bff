#pragma once

#include "services/export/sheet.h"

namespace glowgrid::exporting {

/// A page for each frame: the board as a picture, and its caption as text.
void savePdf(const QString& path, Sheet& sheet, const Film& film, const Control& control);

} // namespace glowgrid::exporting
