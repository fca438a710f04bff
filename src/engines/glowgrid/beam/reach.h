#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

namespace glowgrid::beam {

/// For each tile, how many entries energize it.
Plane<std::uint16_t> entriesPerTile(const Grid& grid, const Control& control = {});

} // namespace glowgrid::beam
