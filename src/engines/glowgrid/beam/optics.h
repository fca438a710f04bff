#pragma once

#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

#include <stdexcept>

namespace glowgrid::beam {

/// A set of directions in four bits.
class Directions {
public:
    constexpr Directions() = default;
    constexpr Directions(Direction only) : bits_(std::uint8_t(1U << unsigned(only))) {}
    static constexpr Directions fromBits(unsigned bits) {
        Directions set;
        set.bits_ = std::uint8_t(bits & 15U);
        return set;
    }

    constexpr std::uint8_t bits() const { return bits_; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool has(Direction direction) const { return (bits_ & Directions(direction).bits_) != 0; }
    constexpr Directions& operator|=(Directions other) { return *this = *this | other; }
    friend constexpr Directions operator|(Directions a, Directions b) { return fromBits(a.bits_ | b.bits_); }
    friend constexpr bool operator==(Directions, Directions) = default;

private:
    std::uint8_t bits_ = 0;
};

/// Where a beam that enters `tile` with `heading` goes next.
constexpr Directions exits(Tile tile, Direction heading) {
    const bool alongRow = heading == Direction::East || heading == Direction::West;
    switch (tile) {
    case Tile::Slash: return Direction(unsigned(heading) ^ 3U);
    case Tile::Backslash: return Direction(unsigned(heading) ^ 1U);
    case Tile::Horizontal: return alongRow ? heading : Directions(Direction::East) | Direction::West;
    case Tile::Vertical: return alongRow ? Directions(Direction::North) | Direction::South : heading;
    case Tile::Empty: break;
    }
    return heading;
}

/// A beam as it enters a tile.
struct Ray {
    Point at;
    Direction heading = Direction::East;

    friend constexpr bool operator==(Ray, Ray) = default;
};

/// The tile after `from` for a beam that leaves it by `way`. It lies outside the grid only at an open edge.
inline Point tileAfter(const Grid& grid, Point from, Direction way) {
    const Point to = from + offset(way);
    if (grid.rules().edges == Edges::Open || grid.contains(to)) {
        return to;
    }
    return {(to.x + grid.width()) % grid.width(), (to.y + grid.height()) % grid.height()};
}

/// A beam as it enters the grid. Throws std::invalid_argument for an entry that the grid does not have.
inline Ray firstRay(const Grid& grid, Entry entry) {
    if (!fits(entry, grid.size())) {
        throw std::invalid_argument("the grid has no entry " + name(entry));
    }
    return {firstTile(entry, grid.size()), entry.heading()};
}

} // namespace glowgrid::beam
