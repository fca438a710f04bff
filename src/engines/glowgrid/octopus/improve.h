#pragma once

#include "glowgrid/octopus/solve.h"

namespace glowgrid::octopus {

/// Nine changes a cell are each simulated. The calls below throw std::length_error for a larger grid.
inline constexpr std::size_t maxImproveCells = 4096;

/// Steps for each change, such that all of them take a minute at worst.
Step defaultImproveBudget(Size size);

/// A cell's new level, and the first step in which all then flash.
struct Change {
    Point cell;
    Cell level = 0;
    Step step = 0;

    friend bool operator==(Change, Change) = default;
};

struct Improvement {
    /// Of the grid as it is.
    Verdict before;
    /// The soonest, if any is sooner than `before`. A tie goes to the first cell in reading order, and then
    /// to the lowest level.
    std::optional<Change> best;
    /// False if a greater budget could change `before` or find a `best`. One that is found is final.
    bool decided = true;
};

/// The change of one cell that synchronises soonest, trying each for up to `budget` steps, on every core.
Improvement improve(const Grid& grid, Step budget, const Control& control = {});

/// What changing one cell can do.
struct Prospect {
    /// Syncs if one of its nine other levels does, Never if all are proved not to.
    Outcome outcome = Outcome::Undecided;
    /// Syncs only: the lowest of the soonest levels, and its step, which may be later than with no change.
    Cell level = 0;
    Step step = 0;

    friend bool operator==(Prospect, Prospect) = default;
};

struct ImprovementMap : Improvement {
    Plane<Prospect> cells;
};

/// The same with every cell's own best, which takes several times as long.
ImprovementMap mapImprovements(const Grid& grid, Step budget, const Control& control = {});

} // namespace glowgrid::octopus
