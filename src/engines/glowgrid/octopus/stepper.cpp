// Each thread settles a band of rows on its own, leaving out the rows that touch another band, so nothing is
// shared. The little that crosses those seams is then settled by one thread, and all write the new levels.

#include "glowgrid/octopus/stepper.h"

namespace glowgrid::octopus {
namespace {

int bandCount(Layout layout, Threads threads) {
    // With less than this, handing a band over costs more than it saves.
    constexpr std::size_t leastBlocksPerBand = 512;
    constexpr int mostBands = 16;
    static const int cores = std::clamp(int(std::thread::hardware_concurrency()), 1, mostBands);
    const int wanted = threads == Threads::Automatic
                           ? std::min(cores, int(layout.blocks() / leastBlocksPerBand))
                           : int(threads);
    return std::clamp(wanted, 1, layout.size().height);
}

} // namespace

Stepper::Stepper(Layout layout, Rules rules, Threads threads)
    : height_(layout.size().height), bands_(bandCount(layout, threads)), flashes_(layout, rules),
      team_(bands_ - 1) {}

std::uint32_t Stepper::step(BitPlanes& levels, const Control& control) {
    const Rows all{0, height_};
    const bool wraps = flashes_.rules().edges == Edges::Wrap;
    if (wraps) {
        flashes_.unwrap();
    }
    if (bands_ == 1) {
        ignite(levels, flashes_, all);
    } else {
        team_.run(bands_, [&](int index) {
            const Rows rows = band(index);
            ignite(levels, flashes_, rows);
            spread(levels, flashes_, {rows.first + 1, rows.end - 1}, control.stop);
        });
    }
    do {
        spread(levels, flashes_, all, control.stop);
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
