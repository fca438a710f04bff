#pragma once

#include "glowgrid/octopus/cascade.h"

namespace glowgrid::octopus {

/// What a Cascade says of one cell.
struct Cause {
    Wave wave = 0;
    std::vector<Raise> raises;
    std::vector<Point> chain;

    friend bool operator==(const Cause&, const Cause&) = default;
};

/// From as little of the grid around `cell` as proves it, so the time goes by the length of the chain and not
/// by the size of the grid. Throws std::invalid_argument for a cell that is not on the grid.
Cause causeOf(const Grid& before, Point cell, const Control& control = {});

} // namespace glowgrid::octopus
