// A change is soon felt all over the grid, so each is simulated from the start. What saves time is giving up:
// no change is followed past the best step so far, or once it has fallen into a cycle.

#include "glowgrid/octopus/improve.h"

#include "glowgrid/octopus/fate.h"

#include <atomic>
#include <future>
#include <stdexcept>
#include <thread>

namespace glowgrid::octopus {
namespace {

constexpr Cell levelCount = alphabet(Kind::Octopus).size();

Prospect prospectOf(Grid grid, std::size_t index, Step budget, const Control& control) {
    const Cell given = grid.cells()[index];
    Prospect prospect{Outcome::Never};
    for (Cell level = 0; level < levelCount; ++level) {
        if (level == given) {
            continue;
        }
        grid.cells()[index] = level;
        Field field(grid, control, Threads(1));
        const Fate fate = runToFate(field, budget, control);
        if (fate.outcome == Outcome::Syncs) {
            prospect = {Outcome::Syncs, level, fate.steps};
            budget = fate.steps - 1;
        } else if (fate.outcome == Outcome::Undecided && prospect.outcome == Outcome::Never) {
            prospect.outcome = Outcome::Undecided;
        }
    }
    return prospect;
}

/// Calls `work(index, control)` for each index below `count`, on every core.
template <typename Work>
void shareOut(std::size_t count, const Control& control, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](const Control& own) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                own.report(double(index) / double(count));
                work(index, own);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned core = 1; core < std::min<std::size_t>(std::thread::hardware_concurrency(), count);
         ++core) {
        // Deferred, and so idle, if the machine refuses a thread.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeTurns, control.quiet()));
    }
    takeTurns(control);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

enum class Wanted : std::uint8_t { Best, EveryCell };

ImprovementMap tryChanges(const Grid& grid, Step budget, Wanted wanted, const Control& control) {
    if (grid.size().area() > maxImproveCells) {
        throw std::length_error("the best change is found for octopus grids of up to " +
                                std::to_string(maxImproveCells) + " cells");
    }
    ImprovementMap map{{solve(grid, budget, control.quiet()).part2, {}}, Plane<Prospect>(grid.size())};
    const Step latestGain = map.before.outcome == Outcome::Syncs ? map.before.step - 1 : budget;

    // Ties with the best so far are followed to their end, so the order of the threads does not matter.
    std::atomic<Step> limit = wanted == Wanted::Best ? latestGain : budget;
    shareOut(grid.size().area(), control, [&](std::size_t index, const Control& own) {
        const Prospect prospect = map.cells.cells()[index] = prospectOf(grid, index, limit, own);
        if (wanted == Wanted::Best && prospect.outcome == Outcome::Syncs && prospect.step < limit) {
            limit = prospect.step;
        }
    });

    bool open = false;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const auto [outcome, level, step] = map.cells[{x, y}];
            open = open || outcome == Outcome::Undecided;
            if (outcome == Outcome::Syncs && step <= (map.best ? map.best->step - 1 : latestGain)) {
                map.best = {{x, y}, level, step};
            }
        }
    }
    map.decided =
        map.before.outcome == Outcome::Syncs || (map.before.outcome == Outcome::Never && (map.best || !open));
    return map;
}

} // namespace

Step defaultImproveBudget(Size size) {
    constexpr Step least = 300;
    return std::max(least, 3 * defaultBudget(size) / size.area());
}

Improvement improve(const Grid& grid, Step budget, const Control& control) {
    const ImprovementMap map = tryChanges(grid, budget, Wanted::Best, control);
    return {map.before, map.best, map.decided};
}

ImprovementMap mapImprovements(const Grid& grid, Step budget, const Control& control) {
    return tryChanges(grid, budget, Wanted::EveryCell, control);
}

} // namespace glowgrid::octopus
