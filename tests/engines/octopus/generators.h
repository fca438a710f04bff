#pragma once

#include "glowgrid/core/random_grid.h"
#include "reference/checks.h"

namespace glowgrid::test {

inline Grid pickOctopusGrid(int longestSide) {
    const Size size = pickSize(longestSide);
    return randomGrid(Kind::Octopus, size, pickSeed());
}

/// It neither synchronises nor repeats in any time that a test has.
inline Grid restlessGrid() {
    return randomGrid(Kind::Octopus, {300, 200}, 1);
}

} // namespace glowgrid::test
