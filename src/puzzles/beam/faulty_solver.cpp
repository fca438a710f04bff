#include "puzzles/beam/faulty_solver.h"

#include <bit>
#include <deque>
#include <map>

namespace glowgrid::debug {
namespace {

using beam::Directions;
using beam::Ray;

/// For each tile, the index of the first tile that shares its key.
Plane<std::uint32_t> keySlots(Size size, TileKey key) {
    Plane<std::uint32_t> places(size);
    std::map<std::string, std::uint32_t> firstWithKey;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            auto index = std::uint32_t(places.indexOf({x, y}));
            if (key != TileKey::Exact) {
                const auto [a, b] = key == TileKey::XThenY ? std::pair(x, y) : std::pair(y, x);
                index = firstWithKey.try_emplace(std::to_string(a) + std::to_string(b), index).first->second;
            }
            places[{x, y}] = index;
        }
    }
    return places;
}

class FaultyTracer {
public:
    FaultyTracer(const Grid& grid, const BeamRules& rules)
        : grid_(grid), rules_(rules), visitedSlot_(keySlots(grid.size(), rules.visitedKey)),
          litSlot_(keySlots(grid.size(), rules.litKey)), visited_(grid.size().area()), lit_(visited_) {
        if (rules.order.northFirst) {
            std::swap(branches_[1], branches_[3]);
        }
        if (rules.order.westFirst) {
            std::swap(branches_[0], branches_[2]);
        }
        for (std::size_t tile = 0; tile < exits_.size(); ++tile) {
            std::ranges::transform(allDirections, exits_[tile].begin(),
                                   std::bind_front(rules.exits, Tile(tile)));
        }
    }

    Answer count(Entry entry) {
        if (rules_.visitedIsCleared) {
            std::ranges::fill(visited_, Directions());
        }
        if (rules_.litIsCleared) {
            std::ranges::fill(lit_, Directions());
            count_ = 0;
        }
        const Ray first{firstTile(entry, grid_.size()), entry.heading()};
        if (rules_.firstTileActs) {
            pending_.push_back(first);
        } else {
            tally(first, first.heading);
            leave(first.at, first.heading);
        }
        while (!pending_.empty()) {
            const Ray ray = rules_.order.depthFirst ? pending_.back() : pending_.front();
            rules_.order.depthFirst ? pending_.pop_back() : pending_.pop_front();
            enter(ray);
        }
        return count_;
    }

private:
    void enter(Ray ray) {
        Directions& visited = visited_[visitedSlot_[ray.at]];
        if (rules_.visitedHasDirection ? visited.has(ray.heading) : visited.any()) {
            return;
        }
        visited |= ray.heading;
        const Directions exits = exits_[grid_[ray.at]][std::size_t(ray.heading)];
        tally(ray, exits);
        leave(ray.at, exits);
    }

    void tally(Ray ray, Directions exits) {
        Directions& lit = lit_[litSlot_[ray.at]];
        const Directions before = lit;
        lit |= rules_.tally == Tally::Departures ? exits : ray.heading;
        const bool perDirection = rules_.tally == Tally::Arrivals || rules_.tally == Tally::Departures;
        count_ +=
            perDirection ? std::popcount(lit.bits()) - std::popcount(before.bits()) : int(!before.any());
    }

    void leave(Point tile, Directions exits) {
        for (const Direction heading : branches_) {
            if (!exits.has(heading)) {
                continue;
            }
            if (const Point next = tile + offset(heading); grid_.contains(next)) {
                pending_.push_back({next, heading});
            } else if (rules_.tally == Tally::TilesAndExits) {
                ++count_;
            }
        }
    }

    const Grid& grid_;
    const BeamRules& rules_;
    std::array<Direction, 4> branches_ = allDirections;
    /// By tile and heading.
    std::array<std::array<Directions, allDirections.size()>, alphabet(Kind::Beam).size()> exits_{};
    Plane<std::uint32_t> visitedSlot_;
    Plane<std::uint32_t> litSlot_;
    std::vector<Directions> visited_;
    std::vector<Directions> lit_;
    std::deque<Ray> pending_;
    Answer count_ = 0;
};

} // namespace

FaultyAnswers solveWith(const BeamRules& rules, const Question& question) {
    // Part 2 up to about 300×300, and part 1 up to 512×512.
    constexpr std::size_t mostWork = 120'000'000;
    constexpr std::size_t setUpWork = 450;
    const Size size = question.grid.size();
    const int entries = question.part == Part::One ? 1 : entryCount(size);
    if (size.area() * std::max<std::size_t>(entries, setUpWork) > mostWork) {
        throw TooSlow();
    }
    FaultyTracer tracer(question.grid, rules);
    Answer best = 0;
    for (int i = 0; i < entries; ++i) {
        question.control.check();
        const bool listed = question.part == Part::Two && !rules.entries.empty();
        best = std::max(best, tracer.count(listed ? rules.entries.at(std::size_t(i)) : entryAt(i, size)));
    }
    return {best};
}

} // namespace glowgrid::debug
