#pragma once

#include "services/export/sheet.h"
#include "services/io/safe_file.h"

namespace glowgrid::exporting {

/// Defines each distinct cell once and refers to it from then on, which keeps the file small.
void writeSvg(io::SafeFile& file, const Sheet& sheet, const Shot& shot, const Control& control);

} // namespace glowgrid::exporting
