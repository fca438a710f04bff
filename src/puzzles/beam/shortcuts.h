#pragma once

#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

namespace glowgrid::debug {

/// Without the optics that one beam misses or only passes through.
Grid withoutIdleOptics(const Grid& grid, Entry entry = {});

/// Grids with fewer optics, in which one changed tile lets the beam from left:0 skip a detour. Those that
/// keep most of its path come first. None for a grid too large or too full to be worth the search.
std::vector<Grid> shortcuts(const Grid& grid);

} // namespace glowgrid::debug
