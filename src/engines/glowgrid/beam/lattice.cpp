#include "glowgrid/beam/lattice.h"

#include <bit>
#include <cstring>

namespace glowgrid::beam {
namespace {

constexpr std::size_t tilesPerMask = 64;

std::size_t countOptics(const Grid& grid, const Control& control) {
    // Runs that a byte can count, which is what vectorises best.
    constexpr std::size_t run = 240;
    constexpr std::size_t runsPerCheck = 4096;
    const auto tiles = grid.cells();
    std::size_t optics = 0;
    for (std::size_t first = 0; first < tiles.size(); first += run) {
        if (first % (run * runsPerCheck) == 0) {
            control.check();
        }
        std::uint8_t inRun = 0;
        for (const Cell tile : tiles.subspan(first, std::min(run, tiles.size() - first))) {
            inRun += std::uint8_t(tile != 0);
        }
        optics += inRun;
    }
    return optics;
}

/// A bit for each of the first 64 tiles that holds an optic.
std::uint64_t opticMask(std::span<const Cell> tiles) {
    static_assert(std::endian::native == std::endian::little);
    std::array<Cell, tilesPerMask> padded;
    if (tiles.size() < tilesPerMask) {
        padded.fill(0);
        std::ranges::copy(tiles, padded.begin());
        tiles = padded;
    }
    std::uint64_t mask = 0;
    for (std::size_t first = 0; first < tilesPerMask; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &tiles[first], sizeof eight);
        // The sum sets the top bit of each byte but 0; the product gathers those bits in the top byte.
        const std::uint64_t tops = (eight + 0x7f7f7f7f7f7f7f7fU) & 0x8080808080808080U;
        mask |= (tops * 0x0002040810204081U) >> 56U << first;
    }
    return mask;
}

} // namespace

Lattice::Lattice(const Grid& grid, const Control& control)
    : stops_(countOptics(grid, control) + entryCount(grid.size())), edges_(entryCount(grid.size())) {
    const Size size = grid.size();
    std::vector<StopId> lastInColumn(size.width);
    const auto add = [&](Point at, Cell optic, StopId north) {
        stops_.push({Spot(at), {0, north}, optic, 0});
        return stops_.size() - 1;
    };
    const auto addToColumn = [&](Point at, Cell optic) {
        StopId& last = lastInColumn[at.x];
        const StopId added = add(at, optic, last);
        stops_[last].inColumn[0] = added;
        return last = added;
    };
    const auto edgesOf = [&](Side side) { return std::span(edges_).subspan(ordinal({side, 0}, size)); };
    const std::array edges{edgesOf(Side::Left), edgesOf(Side::Top), edgesOf(Side::Right),
                           edgesOf(Side::Bottom)};
    const auto& [left, top, right, bottom] = edges;

    for (int x = 0; x < size.width; ++x) {
        top[x] = lastInColumn[x] = add({x, 0}, 0, 0);
    }
    for (int y = 0; y < size.height; ++y) {
        control.check();
        const auto row = grid.row(y);
        left[y] = add({0, y}, 0, 0);
        for (int first = 0; first < size.width; first += tilesPerMask) {
            // The mask may run on into the next row, which saves padding every row.
            std::uint64_t optics = opticMask(grid.cells().subspan(grid.indexOf({first, y})));
            optics &= ~std::uint64_t(0) >> std::max(0, first + int(tilesPerMask) - size.width);
            for (; optics != 0; optics &= optics - 1) {
                const int x = first + std::countr_zero(optics);
                addToColumn({x, y}, row[x]);
            }
        }
        right[y] = add({size.width - 1, y}, 0, 0);
    }
    for (int x = 0; x < size.width; ++x) {
        bottom[x] = addToColumn({x, size.height - 1}, 0);
    }
}

} // namespace glowgrid::beam
