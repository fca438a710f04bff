#pragma once

#include "services/mistakes/recipe.h"

namespace glowgrid::debug {

/// What a solver does with a neighbour's position at the border.
enum class Border : std::uint8_t {
    Closed,
    Torus,
    /// Index -1 is the last, as in Python.
    NegativeWraps,
    /// One flat array, so that a row's end touches the next row's start.
    RowsJoin,
    FirstLineSkipped,
    LastLineSkipped
};

/// How a solver spreads flashes, which matters once it has a fault.
enum class Spread : std::uint8_t {
    Waves,
    Sweeps,
    Queue,
    Stack,
    Recursion,
    /// Each octopus gets its own rise only when the loop reaches it.
    RecursionWhileRising,
    FirstWaveOnly
};

/// What becomes of an octopus that is in the queue or on the stack more than once.
enum class Repeat : std::uint8_t { Ignored, Counted, FlashesAgain };

/// The choices in a textbook octopus solver. The defaults are all correct.
struct OctopusRules {
    int flashLevel = 10;
    bool diagonals = true;
    Border border = Border::Closed;
    /// An octopus drops to 0 as it flashes, and later flashes raise it again.
    bool recharges = false;
    Repeat repeat = Repeat::Ignored;
    Spread spread = Spread::Queue;
    /// The outer loop over the neighbours is that of x.
    bool columnsFirst = false;
};

/// What a solver with these rules answers: nothing if its part 2 goes on beyond the claimed number.
/// Throws TooSlow.
FaultyAnswers solveWith(const OctopusRules& rules, const Question& question);

} // namespace glowgrid::debug
