#pragma once

#include "services/puzzle/teaching.h"

namespace glowgrid {

const Teaching& beamTeaching();
/// Order 0 is breadth first and 1 is depth first.
std::unique_ptr<Search> searchBeam(const Grid& grid, const Position& from, int order, const Control& control);

} // namespace glowgrid
