#pragma once

#include "glowgrid/core/geometry.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace glowgrid {

enum class Direction : std::uint8_t { East, South, West, North };

inline constexpr std::array allDirections{Direction::East, Direction::South, Direction::West,
                                          Direction::North};

constexpr Direction opposite(Direction direction) {
    return Direction(std::uint8_t(direction) ^ 2U);
}
constexpr Point offset(Direction direction) {
    constexpr std::array<Point, 4> offsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return offsets[std::size_t(direction)];
}

/// In entry order, and numbered like the Direction in which a beam from that side heads.
enum class Side : std::uint8_t { Left, Top, Right, Bottom };

/// Where a beam comes in: the row for Left and Right, the column for Top and Bottom.
struct Entry {
    Side side = Side::Left;
    int index = 0;

    constexpr Direction heading() const { return Direction(side); }
    friend constexpr bool operator==(Entry, Entry) = default;
};

constexpr int sideLength(Side side, Size size) {
    return side == Side::Left || side == Side::Right ? size.height : size.width;
}
constexpr int entryCount(Size size) {
    return 2 * (size.width + size.height);
}
constexpr bool fits(Entry entry, Size size) {
    return entry.index >= 0 && entry.index < sideLength(entry.side, size);
}
constexpr Point firstTile(Entry entry, Size size) {
    switch (entry.side) {
    case Side::Left: return {0, entry.index};
    case Side::Top: return {entry.index, 0};
    case Side::Right: return {size.width - 1, entry.index};
    case Side::Bottom: break;
    }
    return {entry.index, size.height - 1};
}

/// An entry's place in the order left, top, right, bottom, each by rising index; and back.
int ordinal(Entry entry, Size size);
Entry entryAt(int ordinal, Size size);

/// `left:3`, and back.
std::string name(Entry entry);
std::optional<Entry> parseEntry(std::string_view text);

} // namespace glowgrid
