#pragma once

#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// The most tiles that improve() takes. Its time grows with the square of their number.
inline constexpr std::size_t maxImproveArea = Size{512, 512}.area();

/// One tile given another value, and how many tiles are then energized.
struct Change {
    Point at;
    Tile tile = Tile::Empty;
    Count energized = 0;

    friend bool operator==(Change, Change) = default;
};

/// What every change of a single tile would do for one entry.
struct Improvements {
    /// By Tile. A tile's own value, and any value for a dark tile, gives `before`.
    using Counts = std::array<Count, alphabet(Kind::Beam).size()>;

    Count before = 0;
    Plane<Counts> counts;
    /// The change that energizes most: the first in reading order, and then in the order of Tile. None if no
    /// change gains.
    std::optional<Change> best;

    /// The value that energizes most at a tile, and the one that energizes least. As the tile's own value is
    /// among them, the one never loses and the other never gains.
    Change bestAt(Point at) const;
    Change worstAt(Point at) const;
};

/// Exact. Throws std::invalid_argument for a grid of more than maxImproveArea tiles.
Improvements improve(const Grid& grid, Entry entry, const Control& control = {});

} // namespace glowgrid::beam
