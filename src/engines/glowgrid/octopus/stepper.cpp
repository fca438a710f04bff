// A step goes in rounds. The threads settle chunks, each on its own and within a core's cache. One thread
// then copies the flashes on their edges to their neighbours, and those that gained any have another round.

#include "glowgrid/octopus/stepper.h"

namespace glowgrid::octopus {
namespace {

constexpr int chunkSide = Layout::stripWidth;

int threadCount(Layout layout, Threads threads) {
    // With less than this, handing chunks over costs more than it saves.
    constexpr std::size_t leastBlocksPerThread = 3000;
    constexpr int mostThreads = 16;
    static const int cores = std::clamp(int(std::thread::hardware_concurrency()), 1, mostThreads);
    return threads == Threads::Automatic ? std::clamp(int(layout.blocks() / leastBlocksPerThread), 1, cores)
                                         : int(threads);
}

} // namespace

Stepper::Stepper(Layout layout, Rules rules, Threads threads)
    : rules_(rules), team_(threadCount(layout, threads) - 1) {
    const Size section = layout.section();
    for (int y = 0; y < section.height; y += chunkSide) {
        for (int x = 0; x < section.width; x += chunkSide) {
            chunks_.emplace_back(layout, Rect{x, y, chunkSide, chunkSide}.intersected(Rect::of(section)));
        }
    }
    const auto chunkAt = [&](int x, int y) {
        return &chunks_[(y + section.height) % section.height / chunkSide *
                            ((section.width - 1) / chunkSide + 1) +
                        (x + section.width) % section.width / chunkSide];
    };
    for (Chunk& chunk : chunks_) {
        const Rect area = chunk.area();
        for (int i = 0; i < 9; ++i) {
            chunk.around[i / 3][i % 3] = chunkAt(std::array{area.x - 1, area.x, area.right()}[i % 3],
                                                 std::array{area.y - 1, area.y, area.bottom()}[i / 3]);
        }
    }
    const auto flagOf = [&](int x, int y) {
        const int bit = y / section.height * Layout::sectionsAcross + x / section.width;
        Chunk* const chunk = chunkAt(x, y);
        const Point place = Point{x % section.width, y % section.height} - chunk->area().origin();
        return Flag{chunk, place, chunk->flashes(place) + bit / wordBits, Word(1) << bit % wordBits};
    };
    const auto [width, height] = layout.size();
    for (int y = -1; y <= height && rules.edges == Edges::Wrap; ++y) {
        for (int x = -1; x <= width; x += y < 0 || y == height ? 1 : width + 1) {
            echoes_.emplace_back(flagOf((x + width) % width + 1, (y + height) % height + 1),
                                 flagOf(x + 1, y + 1));
        }
    }
}

std::uint32_t Stepper::wrapRound() {
    std::uint32_t lit = 0;
    for (const auto& [cell, padding] : echoes_) {
        if (((*cell.word & cell.bit) != 0) != ((*padding.word & padding.bit) != 0)) {
            *padding.word |= padding.bit;
            padding.chunk->unsettleAround(padding.place);
            ++lit;
        }
    }
    return lit;
}

bool Stepper::listUnsettled() {
    listed_.clear();
    for (Chunk& chunk : chunks_) {
        if (!chunk.settled) {
            listed_.push_back(&chunk);
        }
    }
    return !listed_.empty();
}

template <typename Work>
void Stepper::forEach(std::size_t count, Work work) {
    count == 1 ? work(0) : team_.run(int(count), work);
}

std::uint32_t Stepper::step(BitPlanes& levels, const Control& control) {
    // While passes look at most blocks anyway, they may as well see what has come in from other sections.
    // That takes a round for each, which pays if the whole grid stays in a cache.
    const bool cached = chunks_.size() <= 4;
    constexpr std::int64_t mostPasses = 64;
    std::ranges::for_each(chunks_, &Chunk::beginStep);
    std::uint32_t litPadding = 0;
    for (std::int64_t round = 0; listUnsettled(); ++round) {
        forEach(listed_.size(), [&](int index) {
            if (!control.stop.stop_requested()) {
                settle(levels, rules_, *listed_[index],
                       int(cached ? std::min(1 + round / 8, mostPasses) : mostPasses));
            }
        });
        // The levels are untouched up to here, and their discharge is brief.
        control.check();
        for (Chunk* chunk : listed_) {
            share(*chunk);
        }
        if ((cached && round % 4 == 2) || !listUnsettled()) {
            litPadding += wrapRound();
        }
    }
    std::atomic<std::uint32_t> flashed = 0;
    forEach(chunks_.size(), [&](int index) { flashed += discharge(levels, rules_, chunks_[index]); });
    return flashed - litPadding;
}

} // namespace glowgrid::octopus
