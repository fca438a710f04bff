#pragma once

#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// The beam as the search that people write, recorded so that any step of it can be shown:
///
///     waiting = [the entry's beam]
///     while waiting is not empty:
///         beam = waiting.pop()            one step
///         if beam is outside the grid: continue
///         if beam is in visited: continue
///         visited.add(beam)
///         waiting.push(each beam that leaves its tile, in the order east, south, west, north)
class Walk {
public:
    /// How many beams have been popped. At step 0 only the entry's beam waits.
    using Step = std::uint32_t;
    /// A longer search is recorded only this far.
    static constexpr Step maxSteps = 1'000'000;

    /// A queue, or a stack.
    enum class Order : std::uint8_t { BreadthFirst, DepthFirst };
    enum class Fate : std::uint8_t { Visited, AlreadySeen, Outside };

    struct Beam {
        /// It may lie just outside the grid.
        Ray ray;
        /// The tiles on the way by which it came, its own included. Breadth first, that is its tick.
        Tick distance = 0;
        Step pushedAt = 0;
    };
    /// What happened at one step.
    struct Pop {
        Beam beam;
        Fate fate = Fate::Visited;
        /// The headings of the beams that it pushed.
        Directions pushed = {};
        /// The step at which its ray joined the visited set, unless it is outside.
        Step visitedAt = 0;
    };
    /// How things stand after a step.
    struct Totals {
        Count waiting = 0;
        Count visited = 0;
        Count energized = 0;
        Count alreadySeen = 0;
    };
    /// What the visited set holds of a tile.
    struct Visit {
        Directions headings = {};
        /// That of the first beam to visit it; 0 if none has.
        Tick distance = 0;
    };

    Walk(const Grid& grid, Entry entry, Order order, const Control& control = {});

    Order order() const { return order_; }
    Step lastStep() const { return Step(pops_.size()); }
    /// False if the search goes on past maxSteps.
    bool complete() const { return totals_.back().waiting == 0; }

    /// For step 1 to lastStep(); the calls below take 0 too. All throw std::out_of_range for any other.
    const Pop& pop(Step step) const { return pops_.at(step - 1); }
    Totals totals(Step step) const { return totals_.at(step); }
    /// The first `most` of the queue or stack, from the one that is popped next.
    std::vector<Beam> waiting(Step step, std::size_t most = SIZE_MAX) const;
    /// The visited set within `area`, whose corner is the plane's 0, 0.
    Plane<Visit> visits(Step step, Rect area) const;
    /// The next step at which a beam meets `fate`.
    std::optional<Step> nextAfter(Step step, Fate fate) const;

private:
    struct Push {
        Beam beam;
        Step poppedAt = Step(-1);
    };

    std::span<const Pop> popsUpTo(Step step) const;

    Order order_;
    std::vector<Push> pushes_;
    std::vector<Pop> pops_;
    std::vector<Totals> totals_;
};

} // namespace glowgrid::beam
