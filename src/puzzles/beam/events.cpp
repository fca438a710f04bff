#include "glowgrid/beam/scores.h"
#include "puzzles/beam/mistakes.h"
#include "services/puzzle/debug_words.h"

#include <bit>

namespace glowgrid::debug {
namespace {

using beam::Directions;
using beam::Ray;

template <typename Visit>
void forEachRay(const Plane<Directions>& headings, const Control& control, Visit visit) {
    for (int y = 0; y < headings.height(); ++y) {
        control.check();
        for (int x = 0; x < headings.width(); ++x) {
            for (const Direction heading : allDirections) {
                if (headings[{x, y}].has(heading)) {
                    visit(Ray{{x, y}, heading});
                }
            }
        }
    }
}

/// Also with the rays that leave the grid.
template <typename Visit>
void forEachOnward(const Grid& grid, Ray ray, Visit visit) {
    const Directions exits = beam::exits(grid.tile(ray.at), ray.heading);
    for (const Direction exit : allDirections) {
        if (exits.has(exit)) {
            visit(Ray{ray.at + offset(exit), exit});
        }
    }
}

/// Which of the things that can happen to a beam do.
struct Happenings {
    /// By tile: the headings with which it is met.
    std::array<Directions, alphabet(Kind::Beam).size()> met{};
    Directions leaves;
    Directions reachesRim;
    bool crosses = false;
    bool retraces = false;
    bool mirrorMetTwice = false;
    bool splitterMetTwice = false;
    bool opticsTouch = false;

    void note(const Grid& grid, Ray ray, Directions all) {
        const Tile tile = grid.tile(ray.at);
        const bool shared = !std::has_single_bit(all.bits());
        met[std::size_t(tile)] |= ray.heading;
        crosses |= tile == Tile::Empty && all.has(Direction(unsigned(ray.heading) ^ 1U));
        retraces |= tile == Tile::Empty && all.has(opposite(ray.heading));
        mirrorMetTwice |= shared && (tile == Tile::Slash || tile == Tile::Backslash);
        splitterMetTwice |= shared && (tile == Tile::Horizontal || tile == Tile::Vertical);
        forEachOnward(grid, ray, [&](Ray next) {
            if (!grid.contains(next.at)) {
                leaves |= next.heading;
                return;
            }
            reachesRim |= grid.contains(next.at + offset(next.heading)) ? Directions() : next.heading;
            opticsTouch |= tile != Tile::Empty && grid.tile(next.at) != Tile::Empty;
        });
    }
};

void addBeamEvents(std::vector<Event>& events, const Grid& grid, Entry entry, const Control& control) {
    const Plane<Directions> headings = beam::trace(grid, entry, control).headings;
    Happenings seen;
    forEachRay(headings, control, [&](Ray ray) { seen.note(grid, ray, headings[ray.at]); });
    const auto add = [&events](bool happens, const Event& event) {
        if (happens) {
            events.push_back(event);
        }
    };
    const auto symbol = [](std::size_t tile) { return QChar::fromLatin1(alphabet(Kind::Beam)[tile]); };
    add(beamLoops(grid, entry, control), tr("a beam goes round a loop"));
    add(seen.crosses, tr("two beams cross"));
    add(seen.retraces, tr("beams pass a tile in opposite directions"));
    add(seen.splitterMetTwice, tr("a splitter is met from two sides"));
    add(seen.mirrorMetTwice, tr("a mirror is met from two sides"));
    add(grid.tile(firstTile(entry, grid.size())) != Tile::Empty, tr("the first tile is an optic"));
    for (std::size_t tile = 1; tile < seen.met.size(); ++tile) {
        for (const Direction heading : allDirections) {
            add(seen.met[tile].has(heading),
                tr("a beam heading %1 meets %2").arg(spelled(heading), symbol(tile)));
        }
    }
    for (std::size_t tile = 1; tile < seen.met.size(); ++tile) {
        add(seen.met[tile].any(), tr("a beam meets %1").arg(symbol(tile)));
    }
    add(seen.opticsTouch, tr("a beam meets two optics side by side"));
    for (const Direction heading : allDirections) {
        add(seen.leaves.has(heading), tr("a beam leaves the grid to the %1").arg(spelled(heading)));
        add(seen.reachesRim.has(heading),
            tr("a beam heading %1 reaches the last tile before the edge").arg(spelled(heading)));
        add(std::ranges::any_of(seen.met, [heading](Directions met) { return met.has(heading); }),
            tr("a beam heads %1").arg(spelled(heading)));
    }
}

/// What all the entries that tie for best have in common.
std::vector<Event> bestEntryEvents(const beam::Scores& scores) {
    Directions sides;
    bool corners = true;
    for (int i = 0; i < entryCount(scores.size); ++i) {
        if (const Entry entry = entryAt(i, scores.size); scores.of(entry) == scores.part2()) {
            sides |= entry.heading();
            corners = corners && (entry.index == 0 || entry.index == sideLength(entry.side, scores.size) - 1);
        }
    }
    std::vector<Event> events;
    const auto addIfWithin = [&](Directions headings, const QString& name) {
        if ((sides.bits() & ~unsigned(headings.bits())) == 0) {
            events.push_back(tr("the best entry is on the %1 side").arg(name));
        }
    };
    using enum Direction;
    addIfWithin(East, tr("left"));
    addIfWithin(South, tr("top"));
    addIfWithin(West, tr("right"));
    addIfWithin(North, tr("bottom"));
    if (corners) {
        events.push_back(tr("the best entry is at a corner"));
    }
    addIfWithin(Directions(West) | North, tr("right or the bottom"));
    addIfWithin(Directions(East) | West, tr("left or the right"));
    addIfWithin(Directions(South) | North, tr("top or the bottom"));
    return events;
}

} // namespace

bool beamLoops(const Grid& grid, Entry entry, const Control& control) {
    // Rays are taken away once nothing leads to them any more. Those of a loop stay.
    Plane<std::array<std::uint8_t, 4>> feeders(grid.size());
    const auto feedersOf = [&feeders](Ray ray) -> std::uint8_t& {
        return feeders[ray.at][std::size_t(ray.heading)];
    };
    std::size_t left = 0;
    forEachRay(beam::trace(grid, entry, control).headings, control, [&](Ray ray) {
        ++left;
        forEachOnward(grid, ray, [&](Ray next) {
            if (grid.contains(next.at)) {
                ++feedersOf(next);
            }
        });
    });
    for (std::vector unfed{beam::firstRay(grid, entry)}; !unfed.empty(); --left) {
        control.check();
        const Ray ray = unfed.back();
        unfed.pop_back();
        forEachOnward(grid, ray, [&](Ray next) {
            if (grid.contains(next.at) && --feedersOf(next) == 0) {
                unfed.push_back(next);
            }
        });
    }
    return left > 0;
}

std::vector<Event> beamEvents(const Grid& grid, Part part, const Control& control) {
    std::vector<Event> events;
    Entry entry;
    if (part == Part::Two) {
        const beam::Scores scores = beam::scoreEntries(grid, control);
        events = bestEntryEvents(scores);
        entry = scores.best;
    }
    addBeamEvents(events, grid, entry, control);
    return events;
}

} // namespace glowgrid::debug
