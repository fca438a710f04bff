#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

enum class Wanted : std::uint8_t { EveryCount, FirstAndBest };

/// The tiles that each entry energizes, in entry order, with 0 for those that are not wanted. Gives up
/// once it has painted `patience` stretches and blocks.
std::optional<std::vector<Count>> countAlongTree(const Circuit& circuit, Wanted wanted, std::size_t patience,
                                                 const Control& control);

} // namespace glowgrid::beam
