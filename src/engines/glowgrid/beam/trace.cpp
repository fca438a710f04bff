// A breadth-first search over rays, one layer a tick. On a large grid nearly every ray misses the cache, so
// the loop has no branch that depends on what a tile held before: the misses of many rays then overlap.

#include "glowgrid/beam/trace.h"

#include "glowgrid/core/memory.h"

namespace glowgrid::beam {
namespace {

constexpr std::size_t prefetchDistance = 16;
constexpr std::size_t manyTicks = 1U << 21U;

} // namespace

Tracer::Tracer(const Grid& grid, Entry entry)
    : grid_(&grid), first_(firstRay(grid, entry)), headings_(blankPlane<Directions>(grid.size())) {
    grid.require(Kind::Beam);
    for (std::size_t tile = 0; tile < moves_.size(); ++tile) {
        for (const Direction heading : allDirections) {
            std::size_t found = 0;
            for (const Direction way : allDirections) {
                if (exits(Tile(tile), heading).has(way)) {
                    moves_[tile][std::size_t(heading)][found++] =
                        Head({offset(way), way}, grid.width()) - Head({{}, heading}, grid.width());
                }
            }
        }
    }
    if (grid.rules().edges == Edges::Wrap) {
        for (const Direction way : allDirections) {
            const Point across{offset(way).x * grid.width(), offset(way).y * grid.height()};
            wraps_[std::size_t(way)] = Head({{}, way}, grid.width()) - Head({across, way}, grid.width());
        }
    }
}

void Tracer::advanceTo(Tick tick, const Control& control) {
    control.check();
    if (tick > 0 && litPerTick_.empty()) {
        enter();
    }
    try {
        while (this->tick() < tick && moveHeads()) {
            if (pace_.due(headCount_)) {
                control.report(double(energized_) / double(grid_->size().area()));
            }
        }
    } catch (...) {
        unpackHeads();
        throw;
    }
    unpackHeads();
}

bool Tracer::finished() const {
    const Head::Move margin = Head::margin(grid_->size());
    const auto goesOn = [&](Head head) {
        return std::ranges::any_of(
            moves_[grid_->cells()[head.index()]][std::size_t(head.heading())], [&](Head::Move move) {
                // Move::None stays where the head has just been noted.
                Head next = head + move;
                next = next.isOutside(margin) ? next + wraps_[std::size_t(next.heading())] : next;
                return !next.isOutside(margin) && !headings_.cells()[next.index()].has(next.heading());
            });
    };
    return tick() > 0 && std::ranges::none_of(std::span(heads_).first(headCount_), goesOn);
}

void Tracer::enter() {
    heads_.assign(1, Head(first_, grid_->width()));
    rays_.resize(1);
    litPerTick_.push_back(1);
    headings_[first_.at] = first_.heading;
    headCount_ = 1;
    energized_ = 1;
}

void Tracer::makeRoom() {
    if (nextHeads_.size() < 2 * headCount_) {
        rays_.resize(std::max(rays_.size(), 3 * headCount_));
        nextHeads_.resize(3 * headCount_);
    }
    if (litPerTick_.size() == litPerTick_.capacity()) {
        // Moving a very long list would hold up a cancellation, so that gets room for the most ticks there
        // can be.
        litPerTick_.reserve(tick() < manyTicks ? 2 * tick() : allDirections.size() * grid_->size().area());
    }
}

bool Tracer::moveHeads() {
    makeRoom();
    // Locals, as the compiler must assume that a write to a byte could change any member.
    const Cell* const tiles = grid_->cells().data();
    Directions* const seen = headings_.cells().data();
    const Head::Move margin = Head::margin(grid_->size());
    const std::size_t lastTile = grid_->size().area() - 1;
    const auto heads = std::span(heads_).first(headCount_);
    Head* out = nextHeads_.data();
    Count lit = 0;

    const auto arrive = [&](Head head) {
        if (head.isOutside(margin)) [[unlikely]] {
            const Head::Move wrap = wraps_[std::size_t(head.heading())];
            if (wrap == Head::Move::None) {
                return;
            }
            head = head + wrap;
        }
        const Directions before = seen[head.index()];
        seen[head.index()] = before | head.heading();
        lit += Count(!before.any());
        *out = head;
        out += int(!before.has(head.heading()));
    };
    for (std::size_t i = 0; i < heads.size(); ++i) {
        if (i + prefetchDistance < heads.size()) {
            const Head coming = heads[i + prefetchDistance];
            const Head straightOn = coming + moves_[Cell(Tile::Empty)][std::size_t(coming.heading())][0];
            prefetch(tiles + coming.index());
            prefetch(seen + std::min(straightOn.index(), lastTile));
        }
        const Head head = heads[i];
        const auto [move, split] = moves_[tiles[head.index()]][std::size_t(head.heading())];
        arrive(head + move);
        if (split != Head::Move::None) [[unlikely]] {
            arrive(head + split);
        }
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

void Tracer::unpackHeads() noexcept {
    std::ranges::transform(std::span(heads_).first(headCount_), rays_.begin(), &Head::ray);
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
