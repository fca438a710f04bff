#pragma once

#include "glowgrid/octopus/solve.h"

namespace glowgrid::octopus {

/// How a run ends, for those who try many: less than a Verdict, and quicker.
struct Fate {
    Outcome outcome = Outcome::Undecided;
    /// Taken until that was known. Syncs: the first step in which all flash.
    Step steps = 0;
    /// Never only: the least period.
    Step period = 0;
};

/// Steps `field` on until all flash, a repeat is noticed or `budget` is spent. A repeat is noticed up to
/// three times as late as it happens. Reports no progress.
Fate runToFate(Field& field, Step budget, const Control& control);

} // namespace glowgrid::octopus
