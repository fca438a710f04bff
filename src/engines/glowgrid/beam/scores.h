#pragma once

#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// How many tiles each entry energizes.
struct Scores {
    Size size;
    /// In entry order.
    std::vector<Count> counts;
    /// The first in order among those that energize most.
    Entry best;

    Count of(Entry entry) const { return counts[std::size_t(ordinal(entry, size))]; }
    Count part1() const { return counts.front(); }
    Count part2() const { return of(best); }
};

Scores scoreEntries(const Grid& grid, const Control& control = {});

struct Answers {
    Count part1 = 0;
    Count part2 = 0;
    Entry best;

    friend bool operator==(Answers, Answers) = default;
};

/// The same answers as from scoreEntries(), sooner, as it does not count the entries that cannot be best.
Answers solve(const Grid& grid, const Control& control = {});

} // namespace glowgrid::beam
