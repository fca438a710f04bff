#pragma once

#include "glowgrid/octopus/history.h"
#include "puzzles/octopus/recycler.h"
#include "puzzles/octopus/style.h"
#include "services/render/scene.h"

namespace glowgrid::render {

/// Up to this many cells, taking a step apart is quick enough to do for every frame.
inline constexpr std::size_t mostRipplingCells = std::size_t(1) << 18U;

/// How a step came about. Without it, flashes neither ripple nor fade.
struct Lead {
    const octopus::Cascade* cascade = nullptr;
    /// The levels two steps before, if their zeros are flashes.
    const Grid* older = nullptr;
};

/// The levels after a step, with the light of the cells that flashed in it.
Scene levelScene(const octopus::Moment& moment, Lead lead, OctopusColour colour, const Control& control);
/// The same without a Lead, for a large grid: it shares the levels, which must come from a step.
Scene steppedScene(const std::shared_ptr<const Grid>& levels, Recycler<std::vector<Overview>>& overviews,
                   const Control& control);
/// The middle of a step: after the rise (wave 0) or after one of its waves.
Scene waveScene(const octopus::Cascade& cascade, octopus::Wave wave, OctopusColour colour,
                const Control& control);
/// Each cell numbered by its flashes and coloured from the fewest on the grid to the most.
Scene countScene(Plane<std::uint64_t> counts, const Control& control);

} // namespace glowgrid::render
