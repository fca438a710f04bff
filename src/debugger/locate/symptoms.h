#pragma once

#include "debugger/locate/experiments.h"

namespace glowgrid::debug::locate {

/// What the samples suggest, which serves only to order the edits. The first sample fails.
Symptoms symptomsOf(const Experiments& experiments, std::span<const Sample> samples, bool isEdited,
                    bool isStuck);

} // namespace glowgrid::debug::locate
