#pragma once

#include "debugger/judge/candidates.h"

namespace glowgrid::debug {

/// Where a solver prints its answers, as far as some trials show.
struct Inference {
    PerPart<PartContract> parts = {};
    PerPart<Evidence> evidence = {};
    /// Nothing but its size says which part the one number that it prints is meant for.
    bool partIsAGuess = false;
    /// Numbers that change with the grid and were taken for no answer, in the order printed.
    std::vector<AnswerLocation> unexplained = {};
    /// One of those that is, on every grid that could be real, the total of the steps that part 2 takes.
    std::optional<AnswerLocation> totalOfPartTwo = {};

    Evidence best() const { return std::max(evidence[Part::One], evidence[Part::Two]); }
};

/// A pure function, which leaves out only what takes further runs to know. `answersElsewhere` are as for
/// candidatesFor(). Throws Cancelled, or io::Error for a correction that cannot be read.
Inference inferAnswers(std::span<const Trial> trials, std::span<const Answer> answersElsewhere = {},
                       const Corrections& corrections = {}, const Control& control = {});

} // namespace glowgrid::debug
