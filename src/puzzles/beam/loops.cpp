#include "puzzles/beam/loops.h"

#include "glowgrid/beam/scores.h"
#include "services/puzzle/debug_words.h"

#include <bit>

namespace glowgrid::debug {
namespace {

bool splits(const Grid& grid, beam::Ray ray) {
    return std::popcount(unsigned(beam::exits(grid.tile(ray.at), ray.heading).bits())) == 2;
}

/// The shortest way from a ray back to itself. A ring is one on which it never splits.
std::vector<beam::Ray> wayRound(const Grid& grid, beam::Ray start, bool ring) {
    struct Step {
        beam::Ray ray;
        std::size_t from = 0;
    };
    std::vector<Step> steps{{start}};
    Plane<beam::Directions> seen(grid.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const beam::Ray ray = steps[i].ray;
        for (const Direction way : allDirections) {
            const beam::Ray next{ray.at + offset(way), way};
            if (!beam::exits(grid.tile(ray.at), ray.heading).has(way) || (ring && splits(grid, ray)) ||
                !grid.contains(next.at) || seen[next.at].has(way)) {
                continue;
            }
            if (next == start) {
                std::vector<beam::Ray> loop;
                for (std::size_t back = i; back != 0; back = steps[back].from) {
                    loop.push_back(steps[back].ray);
                }
                loop.push_back(start);
                return {loop.rbegin(), loop.rend()};
            }
            seen[next.at] |= way;
            steps.push_back({next, i});
        }
    }
    return {};
}

/// A beam gets into a loop only by a splitter that lies on it.
std::vector<beam::Ray> loopFrom(const Grid& grid, Entry entry, bool ring) {
    const Plane<beam::Directions> headings = beam::trace(grid, entry).headings;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            for (const Direction way : allDirections) {
                const beam::Ray ray{{x, y}, way};
                if (grid.tile(ray.at) >= Tile::Horizontal && headings[ray.at].has(way) &&
                    splits(grid, ray) != ring) {
                    if (std::vector<beam::Ray> loop = wayRound(grid, ray, ring); !loop.empty()) {
                        return loop;
                    }
                }
            }
        }
    }
    return {};
}

} // namespace

bool isOnlyALoopOfPartOne(const Grid& grid) {
    const Plane<beam::Directions> headings = beam::trace(grid, {}).headings;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.tile({x, y}) != Tile::Empty && headings[{x, y}].bits() == 0) {
                return false;
            }
        }
    }
    return !loopFrom(grid, {}, true).empty() || !loopFrom(grid, {}, false).empty();
}

Focus focusOnBeam(const Grid& grid, Part part, bool endless) {
    const Entry answering = part == Part::One ? Entry() : beam::solve(grid).best;
    // A solver that prints late is held up by part 2's beams even in part 1.
    for (int i = 0; endless && i < entryCount(grid.size()); ++i) {
        const Entry entry = entryAt(i, grid.size());
        for (const bool ring : {true, false}) {
            if (std::vector<beam::Ray> loop = loopFrom(grid, entry, ring); !loop.empty()) {
                const QString why =
                    ring ? tr("The beam from %1 comes back along the splitter at %2, passes through it "
                              "without splitting, and circles for ever.")
                         : tr("The beam from %1 comes back to the splitter at %2, and splits there again "
                              "and again.");
                const QString where = spelled(loop.front().at);
                return {entry, std::move(loop), why.arg(QString::fromStdString(name(entry)), where)};
            }
        }
    }
    return {answering};
}

} // namespace glowgrid::debug
