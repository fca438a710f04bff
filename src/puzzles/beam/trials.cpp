#include "debugger/grids/trial_grids.h"
#include "glowgrid/beam/scores.h"
#include "glowgrid/core/random_grid.h"
#include "puzzles/beam/puzzle.h"
#include "puzzles/beam/real_grids.h"
#include "puzzles/beam/shortcuts.h"

namespace glowgrid::debug {
namespace {

/// Most random beams leave at once and test little, so this takes the longest of a few.
Grid drawLongBeam(Size size, int index, std::mt19937_64& nextSeed, const GridChoice& /*choice*/,
                  const Control& control) {
    const double density = std::clamp(double(2 + index % 4) / std::max(size.width, size.height), 0.1, 0.7);
    std::vector<Grid> grids;
    std::generate_n(std::back_inserter(grids), 6,
                    [&] { return randomGrid(Kind::Beam, size, nextSeed(), density); });
    return std::ranges::max(
        grids, {}, [&](const Grid& grid) { return expectedAnswer(grid, Part::One, {}, control).answer; });
}

void simplifyBeam(const Grid& current, const std::function<bool(Grid)>& attempt) {
    if (!attempt(withoutIdleOptics(current))) {
        attempt(withoutIdleOptics(current, beam::scoreEntries(current).best));
    }
    while (std::ranges::any_of(shortcuts(current), attempt)) {
    }
}

} // namespace

const TrialGrids& beamTrialGrids() {
    static const TrialGrids grids{.fair = [](const Grid&, const GridChoice&, const Control&) { return true; },
                                  .draw = drawLongBeam,
                                  .simplify = simplifyBeam,
                                  .real = realBeamGrids()};
    return grids;
}

} // namespace glowgrid::debug
