#pragma once

#include "debugger/grids/trial_grids.h"

namespace glowgrid::debug {

/// The entry behind a part's answer or, for a solver that never ends, the loop that holds it.
Focus focusOnBeam(const Grid& grid, Part part, bool endless);
/// Whether part 1's beam gets into a loop, and passes every optic.
bool isOnlyALoopOfPartOne(const Grid& grid);

} // namespace glowgrid::debug
