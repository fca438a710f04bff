#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// The tiles that each entry energizes, in entry order. Gives up once it has gone through `patience` runs of
/// entries.
std::optional<std::vector<Count>> countWithRuns(const Circuit& circuit, std::size_t patience,
                                                const Control& control);

} // namespace glowgrid::beam
