#include "glowgrid/beam/lattice.h"

#include "glowgrid/beam/bits.h"

namespace glowgrid::beam {
namespace {

/// For each place along one axis, from how far apart its neighbours, cache lines and pages are.
std::vector<std::uint32_t> offsets(int places, std::array<std::uint32_t, 3> apart) {
    std::vector<std::uint32_t> all(places);
    for (std::uint32_t i = 0; i < all.size(); ++i) {
        all[i] = i % 4 * apart[0] + i / 4 % 8 * apart[1] + i / 32 * apart[2];
    }
    return all;
}

} // namespace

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

SparseLattice::SparseLattice(const Grid& grid, std::size_t optics, const Control& control)
    : stops_(optics + entryCount(grid.size())) {
    const Size size = grid.size();
    std::vector<StopId> lastInColumn(size.width);
    const auto add = [&](Point at, unsigned kind, StopId north) {
        stops_.push({Spot(at), {0, north}, {kind, 0}});
        return stops_.size() - 1;
    };
    const auto addToColumn = [&](Point at, unsigned kind) {
        StopId& last = lastInColumn[at.x];
        const StopId added = add(at, kind, last);
        stops_[last].inColumn[0] = added;
        return last = added;
    };
    for (std::size_t side = 0; side < edges_.size(); ++side) {
        edges_[side].resize(sideLength(Side(side), size));
    }
    auto& [left, top, right, bottom] = edges_;

    for (int x = 0; x < size.width; ++x) {
        top[x] = lastInColumn[x] = add({x, 0}, Stop::edge, 0);
    }
    for (int y = 0; y < size.height; ++y) {
        control.check();
        const auto row = grid.row(y);
        left[y] = add({0, y}, Stop::edge, 0);
        for (int first = 0; first < size.width; first += 64) {
            for (std::uint64_t rest = opticBits(grid, {first, y}); rest != 0; rest &= rest - 1) {
                const int x = first + std::countr_zero(rest);
                addToColumn({x, y}, row[x]);
            }
        }
        right[y] = add({size.width - 1, y}, Stop::edge, 0);
    }
    for (int x = 0; x < size.width; ++x) {
        bottom[x] = addToColumn({x, size.height - 1}, Stop::edge);
    }
}

// A cache line holds 4×4 stops and a page 32×32, since beams wander up and down as much as along.
DenseLattice::DenseLattice(const Grid& grid, std::size_t /*optics*/, const Control& control)
    : size_(grid.size()), columns_(offsets(size_.width + 2, {1, 16, 1024})),
      rows_(offsets(size_.height + 2, {4, 128, (columns_.back() / 1024 + 1) * 1024})),
      stops_(rows_.back() + columns_.back() + 1) {
    for (int y = 0; y < size_.height; ++y) {
        control.check();
        const auto tiles = grid.row(y);
        Stop* const row = &stops_[rows_[y + 1]];
        for (std::size_t x = 0; x < tiles.size(); ++x) {
            row[columns_[x + 1]] = {tiles[x], 0};
        }
    }
    for (int i = 0; i < entryCount(size_); ++i) {
        (*this)[edge(entryAt(i, size_))] = {Stop::edge, 0};
    }
}

} // namespace glowgrid::beam
