#pragma once

#include "glowgrid/beam/head.h"
#include "glowgrid/core/control.h"
#include "glowgrid/core/pace.h"

namespace glowgrid::beam {

using Tick = std::uint32_t;
using Count = std::uint32_t;

/// One beam, tick by tick. It starts at tick 0 with nothing lit. The grid must outlive it.
class Tracer {
public:
    /// Throws std::invalid_argument for an entry that the grid does not have.
    Tracer(const Grid& grid, Entry entry);

    /// Runs on to `tick` or until finished. If cancelled, it stands whole at an earlier tick.
    void advanceTo(Tick tick, const Control& control = {});
    void finish(const Control& control = {}) { advanceTo(Tick(-1), control); }

    Tick tick() const { return Tick(litPerTick_.size()); }
    /// True from the last tick at which a beam enters a tile with a heading new to that tile.
    bool finished() const;
    Count energized() const { return energized_; }
    /// The headings with which beams have entered each tile so far.
    const Plane<Directions>& headings() const& { return headings_; }
    Plane<Directions> headings() && { return std::move(headings_); }
    /// The rays that entered their tiles at this tick, in beam order.
    std::span<const Ray> heads() const { return std::span(rays_).first(headCount_); }
    /// Tiles first lit at each tick so far; element 0 is tick 1.
    std::span<const Count> litPerTick() const { return litPerTick_; }

private:
    /// By heading: the way on, and a splitter's second or Move::None.
    using Moves = std::array<std::array<Head::Move, 2>, allDirections.size()>;

    void enter();
    /// Allocates all that the next tick could need, so that a failure leaves the tick undone.
    void makeRoom();
    /// False, with nothing changed, if no beam has anywhere new to go.
    bool moveHeads();
    void unpackHeads() noexcept;

    const Grid* grid_;
    Ray first_;
    /// By tile.
    std::array<Moves, alphabet(Kind::Beam).size()> moves_{};
    /// By heading: what takes a head that has left the grid back in at the opposite side, if edges wrap.
    std::array<Head::Move, allDirections.size()> wraps_{};
    Plane<Directions> headings_;
    /// These three only grow, so that a tick neither allocates nor clears.
    std::vector<Head> heads_;
    std::vector<Head> nextHeads_;
    std::vector<Ray> rays_;
    std::size_t headCount_ = 0;
    std::vector<Count> litPerTick_;
    Count energized_ = 0;
    Pace pace_;
};

/// A beam run to its end.
struct Trace {
    Count energized = 0;
    Tick lastTick = 0;
    Plane<Directions> headings;
    /// The tick at which each tile is first lit; 0 for a dark one.
    Plane<Tick> firstTick;
};

Trace trace(const Grid& grid, Entry entry, const Control& control = {});

/// `#` for an energized tile and `.` for a dark one, one row a line.
std::string energizedMap(const Plane<Directions>& headings);

} // namespace glowgrid::beam
