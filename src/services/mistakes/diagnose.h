#pragma once

#include "services/puzzle/answer.h"

namespace glowgrid::debug {

/// A tiny grid on which a mistake gives the wrong answer.
struct Example {
    Grid grid;
    Part part = Part::One;
    Answer expected = 0;
    Answer got = 0;
};

struct Mistake {
    /// Stable, for scripts: `mirrors-swapped`.
    QString id;
    QString title;
    /// A sentence on how to put it right.
    QString fix;
    Example example;
};

struct Diagnosis {
    Expected expected;
    bool correct = false;
    /// The known mistakes that give exactly the user's number; none if it is correct.
    std::vector<Mistake> likely;
    /// Ids of the mistakes that would take too long on a grid or with a number this large.
    std::vector<QString> untried;
    QString summary;
};

/// Throws Cancelled.
Diagnosis diagnose(const Grid& grid, Part part, Answer got, const Control& control = {});

} // namespace glowgrid::debug
