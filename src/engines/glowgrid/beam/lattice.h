#pragma once

#include "glowgrid/beam/optics.h"
#include "glowgrid/beam/stack.h"

namespace glowgrid::beam {

/// A tile's position in four bytes.
class Spot {
public:
    constexpr explicit Spot(Point p) : packed_(std::uint32_t(p.y << 16 | p.x)) {}

    constexpr int x() const { return int(packed_ & 0xffffU); }
    constexpr int y() const { return int(packed_ >> 16U); }
    constexpr Point point() const { return {x(), y()}; }
    /// Reading order.
    friend constexpr bool operator<(Spot a, Spot b) { return a.packed_ < b.packed_; }

private:
    std::uint32_t packed_;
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
