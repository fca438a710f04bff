#pragma once

#include "glowgrid/core/random_grid.h"
#include "reference/checks.h"

namespace glowgrid::test {

inline Grid withRules(Grid grid, Rules rules) {
    grid.setRules(rules);
    return grid;
}

/// Each shape of neighbourhood, with the given threshold.
inline std::array<Rules, 4> neighbourhoods(int threshold = 9) {
    const auto most = std::uint8_t(threshold);
    return {{{Edges::Open, Neighbours::Eight, most},
             {Edges::Open, Neighbours::Four, most},
             {Edges::Wrap, Neighbours::Eight, most},
             {Edges::Wrap, Neighbours::Four, most}}};
}

/// The puzzle's own in a third of the cases.
inline Rules pickOctopusRules() {
    if (pick(0, 3) == 0) {
        return {};
    }
    const auto choices = neighbourhoods(std::min(pick(1, 12), 9));
    return choices[pick(0, 3)];
}

/// Under any rules. Half of them start with no level above the threshold.
inline Grid pickOctopusGrid(Size size) {
    Grid grid = randomGrid(Kind::Octopus, size, pickSeed());
    grid.setRules(pickOctopusRules());
    if (pick(0, 1) == 0) {
        for (Cell& level : grid.cells()) {
            level %= grid.rules().threshold + 1;
        }
    }
    return grid;
}

inline Grid pickOctopusGrid(int longestSide) {
    return pickOctopusGrid(pickSize(longestSide));
}

/// It neither synchronises nor repeats in any time that a test has.
inline Grid restlessGrid() {
    return randomGrid(Kind::Octopus, {300, 200}, 1);
}

} // namespace glowgrid::test
