#pragma once

#include "debugger/locate/experiments.h"

namespace glowgrid::debug::locate {

/// What an edit was seen to do to the samples that it has been tried on.
struct Effect {
    /// The failing samples, and those of them on which it gives a right or a nearer answer.
    int failing = 0;
    int mended = 0;
    int nearer = 0;
    /// The passing samples that it makes wrong.
    int broken = 0;
    bool harmsOther = false;
    /// It mends some, and is right on every realistic one.
    bool passes = false;
    /// If not 0, it is off by just this on every realistic one.
    Answer offset = 0;
    /// The share of the solver's error that it takes away: 1 at most, and below 0 if it does harm.
    double gain = 0;

    bool helps() const { return passes || gain >= (broken == 0 && 4 * nearer >= 3 * failing ? 0.04 : 0.15); }
};

/// There is a result for each of the first samples.
Effect effectOf(std::span<const Sample> samples, std::span<const Result> results);

} // namespace glowgrid::debug::locate
