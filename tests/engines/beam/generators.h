#pragma once

#include "glowgrid/core/entry.h"
#include "glowgrid/core/random_grid.h"
#include "reference/checks.h"

namespace glowgrid::test {

inline Grid wrapped(Grid grid) {
    grid.setRules({.edges = Edges::Wrap});
    return grid;
}

/// Half of them have edges that wrap.
inline Grid pickBeamGrid(int longestSide) {
    const Size size = pickSize(longestSide);
    const std::uint64_t seed = pickSeed();
    const Grid grid = randomGrid(Kind::Beam, size, seed, *rc::gen::element(0.03, 0.1, 0.25, 0.5, 1.0));
    return pick(0, 1) == 0 ? grid : wrapped(grid);
}

inline Entry pickEntry(const Grid& grid) {
    return entryAt(pick(0, entryCount(grid.size()) - 1), grid.size());
}

inline Point pickTile(const Grid& grid) {
    return {pick(0, grid.width() - 1), pick(0, grid.height() - 1)};
}

/// Large enough for several reports of progress; `left:0` and most other entries light most of it.
inline Grid busyGrid() {
    Grid grid = randomGrid(Kind::Beam, {700, 700}, 1);
    std::ranges::fill(grid.row(0), Cell(Tile::Empty));
    grid[{250, 0}] = Cell(Tile::Backslash);
    return grid;
}

} // namespace glowgrid::test
