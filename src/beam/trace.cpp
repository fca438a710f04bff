// A breadth-first search over rays, one layer a tick. On a large grid nearly every ray misses the cache, so
// the loop has no branch that depends on what a tile held before: the misses of many rays then overlap.

#include "glowgrid/beam/trace.h"

#include "glowgrid/core/memory.h"

#include <bit>
#include <stdexcept>

namespace glowgrid::beam {
namespace {

constexpr std::size_t prefetchDistance = 16;
constexpr std::size_t manyTicks = 1U << 21U;

constexpr auto exitTable = [] {
    std::array<std::array<Directions, allDirections.size()>, alphabet(Kind::Beam).size()> table;
    for (std::size_t tile = 0; tile < table.size(); ++tile) {
        for (const Direction heading : allDirections) {
            table[tile][std::size_t(heading)] = exits(Tile(tile), heading);
        }
    }
    return table;
}();

template <typename Visit>
void forEachSuccessor(Ray ray, Cell tile, Size size, Visit visit) {
    static constexpr std::array offsets{offset(Direction::East), offset(Direction::South),
                                        offset(Direction::West), offset(Direction::North)};
    unsigned remaining = exitTable[tile][std::size_t(ray.heading)].bits();
    do {
        const int heading = std::countr_zero(remaining);
        const Point next = ray.at + offsets[heading];
        if (unsigned(next.x) < unsigned(size.width) && unsigned(next.y) < unsigned(size.height)) {
            visit(Ray{next, Direction(heading)});
        }
        remaining &= remaining - 1;
    } while (remaining != 0);
}

Ray firstRay(Entry entry, Size size) {
    if (!fits(entry, size)) {
        throw std::invalid_argument("the grid has no entry " + name(entry));
    }
    return {firstTile(entry, size), entry.heading()};
}

} // namespace

Tracer::Tracer(const Grid& grid, Entry entry)
    : grid_(&grid), first_(firstRay(entry, grid.size())), headings_(blankPlane<Directions>(grid.size())) {}

void Tracer::advanceTo(Tick tick, const Control& control) {
    control.check();
    if (tick > 0 && litPerTick_.empty()) {
        enter();
    }
    while (this->tick() < tick && moveHeads()) {
        if (pace_.due(headCount_)) {
            control.report(double(energized_) / double(grid_->size().area()));
        }
    }
}

bool Tracer::finished() const {
    bool moving = litPerTick_.empty();
    for (std::size_t i = 0; i < headCount_ && !moving; ++i) {
        forEachSuccessor(heads_[i], (*grid_)[heads_[i].at], grid_->size(),
                         [&](Ray next) { moving = moving || !headings_[next.at].has(next.heading); });
    }
    return !moving;
}

void Tracer::enter() {
    heads_.assign(1, first_);
    litPerTick_.push_back(1);
    headings_[first_.at] = first_.heading;
    headCount_ = 1;
    energized_ = 1;
}

bool Tracer::moveHeads() {
    if (nextHeads_.size() < 2 * headCount_) {
        nextHeads_.resize(3 * headCount_);
    }
    const Size size = grid_->size();
    if (litPerTick_.size() == litPerTick_.capacity()) {
        // Now, so that a failure leaves the tick undone. Moving a very long list would hold up a
        // cancellation, so that gets room for the most ticks there can be.
        litPerTick_.reserve(tick() < manyTicks ? 2 * tick() : allDirections.size() * size.area());
    }
    const auto indexOf = [size](Point p) { return std::size_t(p.y) * size.width + p.x; };
    const Cell* const tiles = grid_->cells().data();
    Directions* const seen = headings_.cells().data();
    Ray* out = nextHeads_.data();
    const std::size_t lastTile = size.area() - 1;
    Count lit = 0;
    const std::array<std::ptrdiff_t, 4> moves{1, size.width, -1, -size.width};
    const std::span<const Ray> rays = heads();
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const Ray ray = rays[i];
        const Ray coming = rays[std::min(i + prefetchDistance, rays.size() - 1)];
        __builtin_prefetch(tiles + indexOf(coming.at));
        __builtin_prefetch(seen +
                           std::min(indexOf(coming.at) + moves[std::size_t(coming.heading)], lastTile));
        forEachSuccessor(ray, tiles[indexOf(ray.at)], size, [&](Ray next) {
            const Directions before = seen[indexOf(next.at)];
            seen[indexOf(next.at)] = before | next.heading;
            lit += Count(!before.any());
            *out = next;
            out += int(!before.has(next.heading));
        });
    }
    if (out == nextHeads_.data()) {
        return false;
    }
    litPerTick_.push_back(lit);
    energized_ += lit;
    headCount_ = std::size_t(out - nextHeads_.data());
    heads_.swap(nextHeads_);
    return true;
}

Trace trace(const Grid& grid, Entry entry, const Control& control) {
    Tracer tracer(grid, entry);
    auto firstTick = blankPlane<Tick>(grid.size(), control);
    while (!tracer.finished()) {
        tracer.advanceTo(tracer.tick() + 1, control);
        for (const Ray ray : tracer.heads()) {
            Tick& first = firstTick[ray.at];
            first = first == 0 ? tracer.tick() : first;
        }
    }
    return {tracer.energized(), tracer.tick(), std::move(tracer).headings(), std::move(firstTick)};
}

std::string energizedMap(const Plane<Directions>& headings) {
    std::string map(headings.size().area() + headings.height(), '\n');
    auto out = map.begin();
    for (int y = 0; y < headings.height(); ++y) {
        out = std::ranges::transform(headings.row(y), out, [](Directions d) { return d.any() ? '#' : '.'; })
                  .out +
              1;
    }
    return map;
}

} // namespace glowgrid::beam
