#pragma once

#include "debugger/judge/contract.h"

#include <span>

namespace glowgrid::debug {

/// Why a place in the output may be a part's answer. Each is better than the one before.
enum class Evidence : std::uint8_t {
    None,
    /// It changes with the grid, on a line or under a heading that names the part.
    Labelled,
    RightOnEasyGrids,
    /// Within 15% of answers that are themselves alike.
    Near,
    // From here on it could hardly be anything else.
    /// Its line says that it is the answer.
    Declared,
    /// Within 15% of answers that differ widely.
    Follows,
    SameErrorEachTime,
    SometimesRight,
    AlwaysRight
};

constexpr bool isStrong(Evidence evidence) {
    return evidence >= Evidence::Declared;
}

/// How one place in the output has behaved against one part's true answers.
struct Candidate {
    AnswerLocation location;
    /// What stood there in each trial; null where nothing did.
    std::vector<const PrintedNumber*> numbers = {};
    /// One of those, from a grid that could be real if there is one.
    PrintedNumber sample = {};
    Evidence evidence = Evidence::None;

    /// It is one of many such lines, as in a log of the steps.
    bool logged = false;
    /// It changes with the grid, and not from run to run.
    bool varies = false;
    bool onlyWhenRunFails = true;
    /// In every run that ended well, no number but a time follows it.
    bool printedLast = true;
    /// Wherever it is right, one more number follows the same words.
    bool followedByItsLike = true;
    /// It never changes, and is the answer for some other grid.
    bool aboutAnotherGrid = false;
    /// These count the grids that could be real. `rightOn` has a bit for each trial.
    int shown = 0;
    int missing = 0;
    int right = 0;
    int rightOnEasy = 0;
    int tooHigh = 0;
    std::uint64_t rightOn = 0;
    /// Summed over those grids: the logarithm of its ratio to this part's answer, and to the other's.
    double distance = 0;
    double distanceFromOther = 0;
    /// The second less the first, on the easy grids. There an octopus's parts are far apart.
    double leadOnEasy = 0;

    bool showsTheSameAs(const Candidate& other) const;
};

/// Every place that could hold the part's answer. They point into the trials, of which only the first 64 are
/// looked at. `answersElsewhere` are those of other grids that the solver may run on, such as the example.
std::vector<Candidate> candidatesFor(std::span<const Trial> trials, Part part,
                                     std::span<const Answer> answersElsewhere);

} // namespace glowgrid::debug
