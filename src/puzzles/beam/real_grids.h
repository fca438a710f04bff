#pragma once

#include "services/solver/real_grids.h"

namespace glowgrid::debug {

RealGrids realBeamGrids();

} // namespace glowgrid::debug
