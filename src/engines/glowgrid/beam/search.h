#pragma once

#include "glowgrid/core/hunt.h"

namespace glowgrid::beam {

/// Hunts for the grid with at most `optics` optics in which the beam from left:0 energizes most; the record's
/// value is that count. There is always a grid, however soon it is stopped, and it ends by itself once every
/// tile is lit. Throws std::invalid_argument for a size that no grid has, or fewer than 0 optics.
Record searchMostLit(const Hunt& hunt, int optics, const Control& control = {});

} // namespace glowgrid::beam
