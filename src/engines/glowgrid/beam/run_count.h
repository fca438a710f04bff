#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// The tiles that each entry energizes, in entry order. Gives up once it has gone through `patience` runs of
/// entries.
std::optional<std::vector<Count>> countWithRuns(const Circuit& circuit, std::size_t patience,
                                                const Control& control);

/// The same, but for each tile the entries that energize it.
std::optional<Plane<std::uint16_t>> countByTileWithRuns(const Circuit& circuit, std::size_t patience,
                                                        const Control& control);

} // namespace glowgrid::beam
