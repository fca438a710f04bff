#include "reference/beam_families.h"

#include "glowgrid/core/random_grid.h"
#include "glowgrid/core/transform.h"

#include <array>

namespace glowgrid::test {
namespace {

template <int percent>
Grid scattered(Size size, std::uint64_t seed) {
    return randomGrid(Kind::Beam, size, seed, percent / 100.0);
}

template <Tile one, Tile other>
Grid packed(Size size, std::uint64_t seed) {
    Grid grid = scattered<100>(size, seed);
    for (Cell& cell : grid.cells()) {
        cell = Cell(cell % 2 == 0 ? one : other);
    }
    return grid;
}

/// Mirrors with a rare splitter, so that wires are very long.
Grid tangled(Size size, std::uint64_t seed) {
    Grid grid = packed<Tile::Slash, Tile::Backslash>(size, seed);
    const Grid rare = randomGrid(Kind::Beam, size, seed + 1, 0.002);
    std::ranges::transform(grid.cells(), rare.cells(), grid.cells().begin(),
                           [](Cell mirror, Cell other) { return other != 0 ? other : mirror; });
    return grid;
}

/// A pattern in which light spreads one way only, so that each entry lights a large region of its own.
Grid wallpaper(Size size, std::uint64_t /*seed*/) {
    return repeated(Grid::fromText("|-|\n.//"), size);
}

/// One-way links that wind down the grid in bands of three rows, with entries joining all along them.
Grid chain(Size size, std::uint64_t /*seed*/) {
    // The beam hits a link's `|` first, and nothing leads back through that.
    const Grid eastward = Grid::fromText("/\\\n|-\n\\/");
    const Grid westward = transformed(eastward, Transform::FlipHorizontal);
    const Grid eastBend = Grid::fromText("\\\n|\n|\n/");
    const Grid westBend = transformed(eastBend, Transform::FlipHorizontal);
    Grid grid(Kind::Beam, size);
    const int bands = size.height / 3;
    for (int band = 0; band < bands; ++band) {
        const bool east = band % 2 == 0;
        for (int x = 1; x + 3 < size.width; x += 3) {
            stamp(grid, east ? eastward : westward, {x, 3 * band});
            if (x % bands == band) {
                grid[{x + 2, 3 * band + 1}] = Cell(Tile::Horizontal);
            }
        }
        stamp(grid, east ? eastBend : westBend, {east ? size.width - 1 : 0, 3 * band + 1});
    }
    return grid;
}

} // namespace

Grid repeated(const Grid& pattern, Size size) {
    Grid grid(pattern.kind(), size);
    for (int y = 0; y < size.height; y += pattern.height()) {
        for (int x = 0; x < size.width; x += pattern.width()) {
            stamp(grid, pattern, {x, y});
        }
    }
    return grid;
}

std::span<const BeamFamily> beamFamilies() {
    static constexpr std::array<BeamFamily, 9> families{{
        {"10% optics", scattered<10>},
        {"empty", scattered<0>},
        {"1% optics", scattered<1>},
        {"50% optics", scattered<50>},
        {"all mirrors", packed<Tile::Slash, Tile::Backslash>},
        {"all splitters", packed<Tile::Horizontal, Tile::Vertical>},
        {"mirrors, rare splitters", tangled},
        {"wallpaper", wallpaper},
        {"chain", chain},
    }};
    return families;
}

} // namespace glowgrid::test
