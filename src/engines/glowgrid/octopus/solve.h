#pragma once

#include "glowgrid/octopus/field.h"

namespace glowgrid::octopus {

inline constexpr Step part1Steps = 100;
inline constexpr Step maxStep = 1'000'000'000'000;

/// The least values for which the state after `start` steps equals the state after `start + period`.
struct Cycle {
    Step start = 0;
    Step period = 0;

    friend bool operator==(Cycle, Cycle) = default;
};

enum class Outcome : std::uint8_t { Syncs, Never, Undecided };

/// Part 2.
struct Verdict {
    Outcome outcome = Outcome::Undecided;
    /// Syncs: the first step in which all flash. Undecided: the steps tried.
    Step step = 0;
    /// Never only.
    Cycle cycle;

    friend bool operator==(Verdict, Verdict) = default;
};

struct Answers {
    Total part1 = 0;
    Verdict part2;
};

/// A budget for part 2 that a grid of this size spends in a few seconds.
Step defaultBudget(Size size);

/// Part 2 is decided if all flash, or a state repeats, within `budget` steps.
Answers solve(const Grid& grid, Step budget, const Control& control = {});

struct Advanced {
    Grid grid;
    Total flashes = 0;
};

/// The grid after `steps` and the exact flashes on the way, skipping whole cycles once one is proved.
Advanced advance(const Grid& grid, Step steps, const Control& control = {});
/// The same, or nothing if `steps` lie beyond `budget` and no state repeats within that. Progress is the
/// share of the lesser of the two.
std::optional<Advanced> advanceWithin(const Grid& grid, Step steps, Step budget, const Control& control = {});

} // namespace glowgrid::octopus
