#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

inline constexpr std::size_t entriesPerMask = 512;

/// The tiles that each entry energizes, in entry order. Takes a pass over the grid for each mask of entries.
std::vector<Count> countWithMasks(const Circuit& circuit, const Control& control);

} // namespace glowgrid::beam
