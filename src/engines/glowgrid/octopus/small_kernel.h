#pragma once

#include "glowgrid/octopus/bit_planes.h"

namespace glowgrid::octopus {

/// One step of levels in the small layout; returns how many flashed.
std::uint32_t stepSmall(BitPlanes& levels, Rules rules);

} // namespace glowgrid::octopus
