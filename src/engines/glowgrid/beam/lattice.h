#pragma once

#include "glowgrid/beam/optics.h"
#include "glowgrid/beam/stack.h"

namespace glowgrid::beam {

/// By direction, for a row in the upper half of a word and a column in the lower.
inline constexpr std::array<std::uint32_t, 4> packedMoves{1, 1U << 16U, 0U - 1, 0U - (1U << 16U)};

/// A tile's position in four bytes.
class Spot {
public:
    constexpr explicit Spot(Point p) : packed_(std::uint32_t(p.y << 16 | p.x)) {}

    constexpr int x() const { return int(packed_ & 0xffffU); }
    constexpr int y() const { return int(packed_ >> 16U); }
    constexpr Point point() const { return {x(), y()}; }
    friend constexpr Spot operator-(Spot a, Spot b) {
        a.packed_ -= b.packed_;
        return a;
    }
    /// One tile back from a beam that has come here with `heading`.
    Spot before(Direction heading) const {
        Spot back = *this;
        back.packed_ -= packedMoves[std::size_t(heading)];
        return back;
    }
    /// Reading order.
    friend constexpr bool operator<(Spot a, Spot b) { return a.packed_ < b.packed_; }

private:
    std::uint32_t packed_;
};

using StopId = std::uint32_t;

/// What a walk reads at each stop.
struct Stop {
    /// Beside the values of Tile: the outer edge of a border tile.
    static constexpr unsigned edge = 5;

    std::uint32_t kind : 3;
    /// 0 at first, and free for whoever walks the lattice.
    std::uint32_t label : 29;
};

std::size_t countOptics(const Grid& grid, const Control& control);

// A lattice takes a beam from one stop to the next in one move. There are two, with the same calls.

/// Stops only at optics and edges, for 16 bytes each.
class SparseLattice {
public:
    SparseLattice(const Grid& grid, std::size_t optics, const Control& control);

    Stop& operator[](StopId id) { return stops_[id].stop; }
    Spot spot(StopId id) const { return stops_[id].spot; }
    /// The same, for a stop that is no edge.
    Spot innerSpot(StopId id) const { return spot(id); }
    /// The edge at which an entry comes in.
    StopId edge(Entry entry) const { return edges_[std::size_t(entry.side)][std::size_t(entry.index)]; }

    StopId next(StopId from, Direction heading) const {
        // Stops are numbered in reading order. Both candidates are worked out, as a branch would be a guess.
        const auto way = unsigned(heading);
        const StopId inRow = from + 1 - way;
        const StopId inColumn = stops_[from].inColumn[way / 2];
        return inRow ^ ((inRow ^ inColumn) & (0U - way % 2));
    }

private:
    struct LinkedStop {
        Spot spot;
        /// The next stops to the south and to the north.
        std::array<StopId, 2> inColumn;
        Stop stop;
    };

    Stack<LinkedStop> stops_;
    /// By side.
    std::array<std::vector<StopId>, 4> edges_;
};

/// Stops at every tile, for 4 bytes each. A stop's number is its row and column, counted from the edges.
class DenseLattice {
public:
    DenseLattice(const Grid& grid, std::size_t optics, const Control& control);

    Stop& operator[](StopId id) { return stops_[rows_[id >> 16U] + columns_[id & 0xffffU]]; }
    Spot spot(StopId id) const {
        return Spot({std::clamp(int(id & 0xffffU), 1, size_.width) - 1,
                     std::clamp(int(id >> 16U), 1, size_.height) - 1});
    }
    static Spot innerSpot(StopId id) { return Spot({int(id & 0xffffU), int(id >> 16U)}) - Spot({1, 1}); }
    StopId edge(Entry entry) const {
        const Point at = firstTile(entry, size_) - offset(entry.heading());
        return StopId((at.y + 1) << 16 | (at.x + 1));
    }
    static StopId next(StopId from, Direction heading) { return from + packedMoves[std::size_t(heading)]; }

private:
    Size size_;
    /// Their sum is where a stop is kept.
    std::vector<std::uint32_t> columns_;
    std::vector<std::uint32_t> rows_;
    Stack<Stop> stops_;
};

} // namespace glowgrid::beam
