#pragma once

#include "glowgrid/core/grid.h"

namespace glowgrid::plain {

/// A byte an octopus, with a border so that no neighbour needs a check, and a queue of flashes.
class Octopuses {
public:
    explicit Octopuses(const Grid& grid);

    /// Returns how many flashed.
    std::uint32_t step();
    Grid grid() const;

private:
    std::uint32_t stepVariant();

    Rules rules_;
    Plane<std::uint8_t> levels_;
    std::vector<std::uint32_t> queue_;
};

/// The cells that a flash raises under the grid's rules, one for each offset that reaches a cell.
std::vector<Point> neighbours(const Grid& grid, Point cell);

/// The wave in which each octopus flashes in the next step, or 0, by rescanning the grid for every wave.
Plane<std::uint32_t> waves(const Grid& grid);

/// Every step up to the first repeated state, found by remembering them all.
struct Life {
    /// Both by step, from 0.
    std::vector<Grid> grids;
    std::vector<std::uint32_t> flashes;
    /// The earlier step that the last grid repeats; nothing if `limit` steps came first.
    std::optional<std::size_t> repeats;
};

Life live(const Grid& grid, std::size_t limit);

} // namespace glowgrid::plain
