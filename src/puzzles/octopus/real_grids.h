#pragma once

#include "services/solver/real_grids.h"

namespace glowgrid::debug {

RealGrids realOctopusGrids();

} // namespace glowgrid::debug
