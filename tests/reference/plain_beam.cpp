#include "reference/plain_beam.h"

namespace glowgrid::plain {
namespace {

struct Beam {
    Point at;
    Direction heading;
};

template <typename Go>
void leave(Tile tile, Direction heading, Go go) {
    using enum Direction;
    static constexpr std::array afterSlash{North, West, South, East};
    static constexpr std::array afterBackslash{South, East, North, West};
    const bool alongRow = heading == East || heading == West;
    if (tile == Tile::Empty || tile == (alongRow ? Tile::Horizontal : Tile::Vertical)) {
        go(heading);
    } else if (tile == Tile::Slash || tile == Tile::Backslash) {
        go((tile == Tile::Slash ? afterSlash : afterBackslash)[std::size_t(heading)]);
    } else {
        go(alongRow ? North : East);
        go(alongRow ? South : West);
    }
}

Beam moved(const Grid& grid, Point from, Direction heading) {
    static constexpr std::array<Point, 4> moves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    Point to = from + moves[std::size_t(heading)];
    if (!grid.contains(to) && grid.rules().edges == Edges::Wrap) {
        to = {(to.x + grid.width()) % grid.width(), (to.y + grid.height()) % grid.height()};
    }
    return {to, heading};
}

/// Notes the beam, unless it is outside or has been here before.
bool isNew(Plane<std::uint8_t>& seen, Beam beam) {
    const unsigned bit = 1U << unsigned(beam.heading);
    if (!seen.contains(beam.at) || (seen[beam.at] & bit) != 0) {
        return false;
    }
    seen[beam.at] |= bit;
    return true;
}

} // namespace

std::uint32_t energized(const Grid& grid, Entry entry) {
    Plane<std::uint8_t> seen(grid.size());
    std::vector<Beam> stack{{firstTile(entry, grid.size()), entry.heading()}};
    while (!stack.empty()) {
        Beam beam = stack.back();
        stack.pop_back();
        // One beam is followed to its end; only a splitter's other half waits on the stack.
        while (isNew(seen, beam)) {
            const Point at = beam.at;
            bool split = false;
            leave(grid.tile(at), beam.heading, [&](Direction heading) {
                if (split) {
                    stack.push_back(beam);
                }
                beam = moved(grid, at, heading);
                split = true;
            });
        }
    }
    return std::uint32_t(std::ranges::count_if(seen.cells(), [](std::uint8_t bits) { return bits != 0; }));
}

std::vector<std::uint32_t> scores(const Grid& grid) {
    std::vector<std::uint32_t> counts(entryCount(grid.size()));
    for (std::size_t i = 0; i < counts.size(); ++i) {
        counts[i] = energized(grid, entryAt(int(i), grid.size()));
    }
    return counts;
}

Plane<std::array<std::uint32_t, 5>> everyChange(Grid grid, Entry entry) {
    const std::uint32_t before = energized(grid, entry);
    const Light lit = light(grid, entry);
    Plane<std::array<std::uint32_t, 5>> counts(grid.size());
    for (std::size_t i = 0; i < grid.size().area(); ++i) {
        const Cell own = grid.cells()[i];
        for (Cell tile = 0; tile < 5; ++tile) {
            grid.cells()[i] = tile;
            counts.cells()[i][tile] =
                tile == own || lit.headings.cells()[i] == 0 ? before : energized(grid, entry);
        }
        grid.cells()[i] = own;
    }
    return counts;
}

Light light(const Grid& grid, Entry entry) {
    Light light{Plane<std::uint8_t>(grid.size()), Plane<std::uint32_t>(grid.size())};
    std::vector<Beam> beams{{firstTile(entry, grid.size()), entry.heading()}};
    for (std::uint32_t tick = 1; !beams.empty(); ++tick) {
        std::vector<Beam> next;
        for (const Beam beam : beams) {
            if (isNew(light.headings, beam)) {
                light.lastTick = tick;
                if (light.firstTick[beam.at] == 0) {
                    light.firstTick[beam.at] = tick;
                }
                leave(grid.tile(beam.at), beam.heading,
                      [&](Direction heading) { next.push_back(moved(grid, beam.at, heading)); });
            }
        }
        beams = std::move(next);
    }
    return light;
}

} // namespace glowgrid::plain
