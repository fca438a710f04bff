#pragma once

#include "glowgrid/core/grid.h"

#include <array>

namespace glowgrid::octopus {

/// Calls `visit` with each cell that a flash at `cell` raises, offset by offset in reading order. Where edges
/// wrap on a grid under 3 wide or high, a cell comes once for each offset that reaches it, `cell` too.
template <typename Visit>
void forEachNeighbour(Point cell, Size size, Rules rules, Visit visit) {
    static constexpr std::array<Point, 8> around{
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    for (const Point offset : around) {
        if (rules.neighbours == Neighbours::Four && offset.x != 0 && offset.y != 0) {
            continue;
        }
        const Point other = cell + offset;
        if (size.contains(other)) {
            visit(other);
        } else if (rules.edges == Edges::Wrap) {
            visit(Point{(other.x + size.width) % size.width, (other.y + size.height) % size.height});
        }
    }
}

} // namespace glowgrid::octopus
