#include "puzzles/beam/shortcuts.h"

#include "debugger/grids/shrink.h"
#include "glowgrid/beam/optics.h"
#include "glowgrid/beam/trace.h"

#include <bit>
#include <map>
#include <numeric>

namespace glowgrid::debug {
namespace {

Plane<beam::Directions> pathThrough(const Grid& grid, Entry entry = {}) {
    return beam::trace(grid, entry).headings;
}

int sharedSteps(const Plane<beam::Directions>& a, const Plane<beam::Directions>& b) {
    return std::transform_reduce(
        a.cells().begin(), a.cells().end(), b.cells().begin(), 0, std::plus(),
        [](beam::Directions x, beam::Directions y) { return std::popcount(unsigned(x.bits() & y.bits())); });
}

} // namespace

Grid withoutIdleOptics(const Grid& grid, Entry entry) {
    Grid rest = grid;
    std::ranges::transform(grid.cells(), pathThrough(grid, entry).cells(), rest.cells().begin(),
                           [](Cell tile, beam::Directions in) {
                               const auto turns = [&](Direction way) {
                                   return in.has(way) && beam::exits(Tile(tile), way) != way;
                               };
                               return std::ranges::any_of(allDirections, turns) ? tile : Cell(0);
                           });
    return rest;
}

std::vector<Grid> shortcuts(const Grid& grid) {
    constexpr std::size_t largestArea = 1024;
    constexpr std::size_t mostOptics = 24;
    constexpr std::size_t mostShortcuts = 16;
    const std::size_t optics = filledCells(grid);
    if (grid.size().area() > largestArea || optics > mostOptics) {
        return {};
    }
    const Plane<beam::Directions> path = pathThrough(grid);
    std::multimap<int, Grid, std::greater<>> byPathKept;
    for (std::size_t at = 0; at < grid.cells().size(); ++at) {
        for (Cell tile = 1; path.cells()[at].any() && tile < alphabet(Kind::Beam).size(); ++tile) {
            Grid changed = grid;
            changed.cells()[at] = tile;
            if (Grid rest = withoutIdleOptics(changed); filledCells(rest) < optics) {
                const int kept = sharedSteps(path, pathThrough(rest));
                byPathKept.emplace(kept, std::move(rest));
            }
        }
    }
    std::vector<Grid> best;
    for (auto& [kept, shortcut] : byPathKept) {
        if (best.size() < mostShortcuts && std::ranges::find(best, shortcut) == best.end()) {
            best.push_back(std::move(shortcut));
        }
    }
    return best;
}

} // namespace glowgrid::debug
