#pragma once

#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

/// The textbook algorithms, sharing no rule with the engines.
namespace glowgrid::plain {

/// A depth-first search with a stack, and a byte a tile for the headings seen there.
std::uint32_t energized(const Grid& grid, Entry entry);
/// One such search for each entry, in entry order.
std::vector<std::uint32_t> scores(const Grid& grid);
/// One such search for each other value of each lit tile: the counts by tile, and then by Tile.
Plane<std::array<std::uint32_t, 5>> everyChange(Grid grid, Entry entry);

struct Light {
    /// Bit n is set if a beam has entered with Direction(n).
    Plane<std::uint8_t> headings;
    Plane<std::uint32_t> firstTick;
    std::uint32_t lastTick = 0;
};

/// A breadth-first search, which knows the ticks.
Light light(const Grid& grid, Entry entry);

} // namespace glowgrid::plain
