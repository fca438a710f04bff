#pragma once

#include "glowgrid/beam/optics.h"
#include "glowgrid/beam/stack.h"

namespace glowgrid::beam {

/// A tile's position in four bytes.
struct Spot {
    std::uint16_t x;
    std::uint16_t y;
};

using StopId = std::uint32_t;

/// An optic, or (as Tile::Empty) the outer edge of a border tile.
struct Stop {
    Spot spot;
    /// The next stops to the south and to the north.
    std::array<StopId, 2> inColumn;
    std::uint32_t optic : 3;
    /// 0 at first, and free for whoever walks the lattice.
    std::uint32_t label : 29;

    Tile tile() const { return Tile(optic); }
};

/// A grid without its empty tiles: a beam gets from one stop to the next in one move.
class Lattice {
public:
    Lattice(const Grid& grid, const Control& control);

    std::size_t stopCount() const { return stops_.size(); }
    Stop& operator[](StopId id) { return stops_[id]; }
    /// The edge at which an entry comes in, by its ordinal.
    StopId edge(int ordinal) const { return edges_[std::size_t(ordinal)]; }

    StopId next(StopId from, Direction heading) const {
        // Stops are numbered in reading order. Both candidates are worked out, as a branch would be a guess.
        const auto way = unsigned(heading);
        const StopId inRow = from + 1 - way;
        const StopId inColumn = stops_[from].inColumn[way / 2];
        return inRow ^ ((inRow ^ inColumn) & (0U - way % 2));
    }

private:
    Stack<Stop> stops_;
    std::vector<StopId> edges_;
};

} // namespace glowgrid::beam
