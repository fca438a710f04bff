#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"
#include "glowgrid/core/random.h"

#include <chrono>

namespace glowgrid {

/// Where a hunt for a record grid stands.
struct Record {
    /// The best so far. None if no grid has met the goal at all.
    std::optional<Grid> grid;
    /// Its score; more is better.
    std::uint64_t value = 0;
    /// How many grids have been scored.
    std::uint64_t tried = 0;
};

/// What every hunt is told, whatever its goal. It ends at the first limit that it meets, or when stopped.
struct Hunt {
    Size size;
    Rules rules = {};
    std::uint64_t seed = 1;
    std::optional<std::chrono::milliseconds> time = {};
    /// About this many grids, shared out among the threads. A hunt that ends by this limit finds the same
    /// grid whenever it has the same seed and number of threads.
    std::optional<std::uint64_t> tries = {};
    /// 0 for one a core.
    int threads = 0;
    /// Hears how it stands about ten times a second, on the thread that called the hunt.
    std::function<void(const Record&)> watch = {};
};

/// One thread's part in a hunt.
class Hunter {
public:
    /// From 0.
    virtual int index() const = 0;
    /// Seeded by the hunt's seed and index().
    virtual Random& random() = 0;
    /// Stops when the hunt ends. Give it to long calls, and let their Cancelled pass.
    virtual const Control& control() const = 0;
    /// From 0 to 1: how much of the hunt's tries, or else of its time, has gone. 0 if it has neither limit.
    virtual double spent() const = 0;

    /// Counts grids as scored. False once the hunt is over. Costs a few nanoseconds.
    virtual bool tried(std::uint64_t grids = 1) = 0;
    /// Whether `value` is better than all that this hunter has offered.
    virtual bool beatsOwn(std::uint64_t value) const = 0;
    /// Keeps the grid if it is the best so far.
    virtual void offer(const Grid& grid, std::uint64_t value) = 0;
    /// Ends the hunt for all, since nothing can beat what has been offered.
    virtual void endHunt() = 0;

protected:
    ~Hunter() = default;
};

/// Runs `work` on each of the hunt's threads, until all have returned. Stopping does not throw Cancelled:
/// it returns the best so far. Any other exception from `work` ends the hunt and is thrown here.
Record runHunt(const Hunt& hunt, const std::function<void(Hunter&)>& work, const Control& control = {});

} // namespace glowgrid
