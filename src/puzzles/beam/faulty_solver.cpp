#include "puzzles/beam/faulty_solver.h"

#include "glowgrid/beam/scores.h"

#include <bit>
#include <unordered_map>

namespace glowgrid::debug {
namespace {

using beam::Directions;
using beam::Ray;

/// Up to 512×512, in 40 bytes a tile; part 2 up to about 300×300.
constexpr std::size_t mostTracedTiles = std::size_t(1) << 18U;
constexpr std::size_t mostTracedInAll = 120'000'000;

/// The digits of one number after those of the other.
std::uint64_t runTogether(int first, int second) {
    std::uint64_t key = 1;
    for (const char digit : std::to_string(first) + std::to_string(second)) {
        key = key * 10 + std::uint64_t(digit - '0');
    }
    return key;
}

std::uint64_t keyOf(Point at, TileKey key, Size size) {
    const auto [x, y] = at;
    switch (key) {
    case TileKey::XThenY: return runTogether(x, y);
    case TileKey::YThenX: return runTogether(y, x);
    case TileKey::XTimes10: return x * 10 + y;
    case TileKey::YTimes10: return y * 10 + x;
    case TileKey::XTimes100: return x * 100 + y;
    case TileKey::YTimes100: return y * 100 + x;
    case TileKey::Unwrapped: return y % size.height * size.width + x % size.width;
    case TileKey::Exact: break;
    }
    return std::uint64_t(y) * 2 * maxSide + x;
}

class FaultyTracer {
public:
    FaultyTracer(const Question& question, const BeamRules& rules)
        : rules_(rules), control_(question.control), size_(question.grid.size()),
          origin_(rules.beyond == Beyond::NegativeIndices ? Point{size_.width, size_.height} : Point()) {
        if (size_.area() > mostTracedTiles) {
            throw TooSlow();
        }
        places_ = Plane<Place>({origin_.x + size_.width, origin_.y + size_.height});
        layOut(question.grid);
        assignSlots(&Place::visitedSlot, rules.visitedKey);
        assignSlots(&Place::litSlot, rules.litKey);
        visited_.resize(places_.cells().size());
        lit_.resize(visited_.size());
        for (std::size_t tile = 0; tile < actions_.size(); ++tile) {
            for (const Direction heading : allDirections) {
                actions_[tile][std::size_t(heading)] = actionOf(Tile(tile), heading);
            }
        }
    }

    Behaviour follow(Ray first) {
        if (rules_.visitedIsCleared) {
            std::ranges::fill(visited_, 0);
        }
        if (rules_.litIsCleared) {
            std::ranges::fill(lit_, 0);
            count_ = 0;
        }
        pending_.assign(
            1, {std::int32_t(places_.indexOf(first.at + origin_)), first.heading, !rules_.firstTileActs});
        // A solver that forgets can come back, but one that comes back this often does so for ever.
        movesLeft_ = 64 * places_.cells().size();
        const bool depthFirst = rules_.order.schedule == BeamOrder::Schedule::DepthFirst;
        for (std::size_t taken = 0; taken < pending_.size();) {
            const Move move = depthFirst ? pending_.back() : pending_[taken++];
            if (depthFirst) {
                pending_.pop_back();
            }
            if (const RunEnd end = runOn(move); end != RunEnd::Answers) {
                return {end};
            }
        }
        return answering(count_);
    }

private:
    static constexpr std::int32_t outside = -1;
    static constexpr std::int32_t outOfRange = -2;

    struct Place {
        /// By heading.
        std::array<std::int32_t, 4> next{};
        std::uint32_t visitedSlot = 0;
        std::uint32_t litSlot = 0;
        Cell tile = 0;
    };

    /// What becomes of a beam with one heading on one kind of tile.
    struct Action {
        std::uint8_t marks = 0;
        std::uint8_t lights = 0;
        std::uint8_t exitCount = 0;
        std::array<Direction, 4> exits{};
    };

    struct Move {
        std::int32_t to = 0;
        Direction heading = Direction::East;
        bool blind = false;
    };

    std::int32_t nextOf(Point from, Direction heading) const {
        const Point to = from + offset(heading);
        if (rules_.beyond == Beyond::NextRow) {
            const int index = to.y * size_.width + to.x;
            return index >= 0 && std::size_t(index) < size_.area() ? index : outside;
        }
        if (!places_.contains(to)) {
            return rules_.overruns.has(heading) ? outOfRange : outside;
        }
        const bool early = rules_.stopsShort.has(heading) && !places_.contains(to + offset(heading));
        return early ? outside : std::int32_t(places_.indexOf(to));
    }

    void layOut(const Grid& grid) {
        for (int y = 0; y < places_.height(); ++y) {
            control_.check();
            for (int x = 0; x < places_.width(); ++x) {
                Place& place = places_[{x, y}];
                place.tile = grid[{x % size_.width, y % size_.height}];
                for (const Direction heading : allDirections) {
                    place.next[std::size_t(heading)] = nextOf({x, y}, heading);
                }
            }
        }
    }

    /// Gives each place the index of the first that shares its key.
    void assignSlots(std::uint32_t Place::*slot, TileKey key) {
        std::unordered_map<std::uint64_t, std::uint32_t> firstWithKey;
        for (int y = 0; y < places_.height(); ++y) {
            control_.check();
            for (int x = 0; x < places_.width(); ++x) {
                const auto own = std::uint32_t(places_.indexOf({x, y}));
                places_[{x, y}].*slot =
                    key == TileKey::Exact
                        ? own
                        : firstWithKey.try_emplace(keyOf({x, y}, key, size_), own).first->second;
            }
        }
    }

    Action actionOf(Tile tile, Direction heading) const {
        const Directions exits = rules_.exits(tile, heading);
        const Directions light = rules_.tally == Tally::Arrivals     ? heading
                                 : rules_.tally == Tally::Departures ? exits
                                                                     : Directions::fromBits(1);
        Action action{markOf(tile, heading).bits(), light.bits()};
        for (Direction exit : allDirections) {
            exit = rules_.order.reversedAt.has(heading) ? opposite(exit) : exit;
            if (exits.has(exit)) {
                action.exits[action.exitCount++] = exit;
            }
        }
        return action;
    }

    /// What a beam leaves on a tile, and is stopped by.
    Directions markOf(Tile tile, Direction heading) const {
        const auto markIf = [](bool marked) { return Directions::fromBits(marked ? 1 : 0); };
        switch (rules_.memory) {
        case Memory::Tile: return markIf(true);
        case Memory::TileAndAxis: return Directions(heading) | opposite(heading);
        case Memory::Optics: return markIf(tile != Tile::Empty);
        case Memory::SplittersThatSplit:
            return markIf(!std::has_single_bit(rules_.exits(tile, heading).bits()));
        default: return heading;
        }
    }

    /// Follows one beam for as long as it would be the next to be taken anyway.
    RunEnd runOn(Move move) {
        const std::span<const Place> places = places_.cells();
        const BeamOrder::Schedule schedule = rules_.order.schedule;
        for (; movesLeft_ > 0; --movesLeft_) {
            if (pace_.due()) {
                control_.check();
            }
            if (move.to < 0) {
                count_ += rules_.tally == Tally::TilesAndExits ? 1 : 0;
                return move.to == outOfRange ? RunEnd::Crashes : RunEnd::Answers;
            }
            const Place& place = places[std::size_t(move.to)];
            const Action& action = actions_[move.blind ? 0 : place.tile][std::size_t(move.heading)];
            if (!move.blind) {
                std::uint8_t& visited = visited_[place.visitedSlot];
                if ((visited & action.marks) != 0) {
                    return RunEnd::Answers;
                }
                visited = rules_.memory == Memory::LastHeading                    ? action.marks
                          : rules_.memory == Memory::FirstHeading && visited != 0 ? visited
                                                                                  : visited | action.marks;
            }
            std::uint8_t& lit = lit_[place.litSlot];
            const unsigned fresh = action.lights & ~unsigned(lit);
            count_ += int(fresh != 0) + int((fresh & (fresh - 1)) != 0);
            lit |= action.lights;
            const auto moveBy = [&](Direction exit) {
                return Move{place.next[std::size_t(exit)], exit,
                            action.exitCount > 1 && rules_.blindAfterSplit.has(exit)};
            };
            const bool goesOn = action.exitCount > 0 && schedule != BeamOrder::Schedule::BreadthFirst;
            const std::span waiting = std::span(action.exits).first(action.exitCount - (goesOn ? 1U : 0U));
            std::ranges::transform(waiting, std::back_inserter(pending_), moveBy);
            if (!goesOn) {
                --movesLeft_;
                return RunEnd::Answers;
            }
            move = moveBy(action.exits[waiting.size()]);
        }
        return RunEnd::Hangs;
    }

    const BeamRules& rules_;
    const Control& control_;
    Size size_;
    /// Of the grid itself among the places.
    Point origin_;
    Plane<Place> places_;
    /// By tile and heading.
    std::array<std::array<Action, allDirections.size()>, alphabet(Kind::Beam).size()> actions_{};
    std::vector<std::uint8_t> visited_;
    std::vector<std::uint8_t> lit_;
    std::vector<Move> pending_;
    Answer count_ = 0;
    std::size_t movesLeft_ = 0;
    Pace pace_;
};

/// The most that any of these beams lights, unless one of them is the solver's end.
Behaviour bestOf(const std::vector<Ray>& starts, const BeamRules& rules, const Question& question) {
    if (question.grid.size().area() * starts.size() > mostTracedInAll) {
        throw TooSlow();
    }
    FaultyTracer tracer(question, rules);
    Answer best = 0;
    for (const Ray start : starts) {
        question.control.check();
        const Behaviour one = tracer.follow(start);
        if (one.end != RunEnd::Answers || question.beyondClaim(one.answer)) {
            return one;
        }
        best = std::max(best, one.answer);
    }
    return answering(best);
}

} // namespace

Behaviour solveWith(const BeamRules& rules, const Question& question) {
    const Size size = question.grid.size();
    std::vector<Entry> entries(question.part == Part::One ? 1 : std::size_t(entryCount(size)));
    std::ranges::generate(entries, [size, next = 0]() mutable { return entryAt(next++, size); });
    if (rules.rank) {
        std::ranges::stable_sort(entries, {}, rules.rank);
    }
    std::vector<Ray> starts;
    std::ranges::transform(entries, std::back_inserter(starts),
                           [&](Entry entry) { return beam::firstRay(question.grid, entry); });
    if (question.part == Part::One) {
        starts.front().heading = rules.headingInPartOne;
    }
    return bestOf(starts, rules, question);
}

Way aiming(Aim aim) {
    return [aim = std::move(aim)](const Question& question) {
        if (!question.shared.has_value()) {
            question.shared = beam::scoreEntries(question.grid, question.control);
        }
        const auto& scores = std::any_cast<const beam::Scores&>(question.shared);
        Answer best = 0;
        std::vector<Ray> strays;
        for (int i = 0; i < entryCount(scores.size); ++i) {
            const Entry entry = entryAt(i, scores.size);
            const std::optional<Ray> start = aim(entry, scores.size);
            if (start == beam::firstRay(question.grid, entry)) {
                best = std::max<Answer>(best, scores.of(entry));
            } else if (start && question.grid.contains(start->at)) {
                strays.push_back(*start);
            }
        }
        const bool settled = strays.empty() || question.beyondClaim(best);
        return answering(settled ? best : std::max(best, bestOf(strays, {}, question).answer));
    };
}

} // namespace glowgrid::debug
