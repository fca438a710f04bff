// Each band of rows is settled on its own, leaving out the rows that touch another band, so nothing is
// shared. The little that crosses those seams is then settled by one thread, and all write the new levels.

#include "glowgrid/octopus/stepper.h"

namespace glowgrid::octopus {
namespace {

int threadCount(Layout layout, Threads threads) {
    // With less than this, handing a band over costs more than it saves.
    constexpr std::size_t leastBlocksPerThread = 512;
    constexpr int mostThreads = 16;
    static const int cores = std::clamp(int(std::thread::hardware_concurrency()), 1, mostThreads);
    const int wanted = threads == Threads::Automatic
                           ? std::min(cores, int(layout.blocks() / leastBlocksPerThread))
                           : int(threads);
    return std::clamp(wanted, 1, layout.size().height);
}

/// The same number for each thread, and each small enough to stay in a core's cache while it is settled.
int bandCount(Layout layout, int threads) {
    constexpr std::size_t mostBlocksPerBand = 2048;
    return int((layout.blocks() - 1) / (mostBlocksPerBand * threads) + 1) * threads;
}

} // namespace

Stepper::Stepper(Layout layout, Rules rules, Threads threads)
    : height_(layout.size().height), threads_(threadCount(layout, threads)),
      bands_(bandCount(layout, threads_)), flashes_(layout, rules), team_(threads_ - 1) {}

std::uint32_t Stepper::step(BitPlanes& levels, const Control& control) {
    const Rows all{0, height_};
    const bool wraps = flashes_.rules().edges == Edges::Wrap;
    if (wraps) {
        flashes_.unwrap();
    }
    if (bands_ == 1) {
        settleBand(levels, flashes_, all, control.stop);
    } else {
        team_.run(bands_, [&](int index) { settleBand(levels, flashes_, band(index), control.stop); });
    }
    do {
        settleRest(levels, flashes_, control.stop);
        // The levels are untouched up to here, and the rest is brief.
        control.check();
    } while (wraps && flashes_.wrapRound());

    if (bands_ == 1) {
        return discharge(levels, flashes_, all);
    }
    std::atomic<std::uint32_t> flashed = 0;
    team_.run(bands_, [&](int index) { flashed += discharge(levels, flashes_, band(index)); });
    return flashed;
}

} // namespace glowgrid::octopus
