#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/mask.h"

namespace glowgrid::beam {

inline constexpr std::size_t entriesPerMask = Mask::bits;

/// The tiles that each entry energizes, in entry order. Takes a pass over the grid for each mask of entries.
std::vector<Count> countWithMasks(const Circuit& circuit, const Control& control);

} // namespace glowgrid::beam
