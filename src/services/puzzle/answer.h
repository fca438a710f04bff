#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

#include <QString>

namespace glowgrid::debug {

enum class Part : std::uint8_t { One = 1, Two = 2 };

/// What a solver prints. It is signed because a faulty one may print anything.
using Answer = std::int64_t;

/// The right answer, or why there is none.
struct Expected {
    /// Empty only for octopuses that were not seen to synchronise.
    std::optional<Answer> answer;
    /// They may yet, beyond the steps tried.
    bool undecided = false;
};

/// `budget` is the steps to wait for octopuses to synchronise; a few seconds' worth by default.
Expected expectedAnswer(const Grid& grid, Part part, std::optional<std::uint64_t> budget = {},
                        const Control& control = {});

} // namespace glowgrid::debug
