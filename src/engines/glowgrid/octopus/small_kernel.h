#pragma once

#include "glowgrid/octopus/field.h"

namespace glowgrid::octopus {

/// Field::stride() for levels in the small layout.
Stride strideSmall(BitPlanes& levels, Rules rules, Step most, const BitPlanes& watched);

} // namespace glowgrid::octopus
