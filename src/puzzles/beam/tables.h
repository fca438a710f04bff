#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

#include <QString>

namespace glowgrid::exporting {

/// entry, side, index, energized.
void saveEntryScores(const Grid& grid, const QString& path, const Control& control = {});

} // namespace glowgrid::exporting
