#pragma once

#include "glowgrid/core/hunt.h"

namespace glowgrid::octopus {

enum class Goal : std::uint8_t {
    /// The value is the first step in which all flash.
    SlowestSync,
    /// The value is the least period of a grid that never synchronises.
    LongestPeriod
};

/// 32×32. Larger grids seldom synchronise or repeat in any time that a hunt has.
inline constexpr std::size_t maxSearchCells = 1024;

/// Hunts for the grid of the greatest value under the hunt's rules; none has a level above the threshold.
/// Throws std::length_error past maxSearchCells.
Record search(const Hunt& hunt, Goal goal, const Control& control = {});

} // namespace glowgrid::octopus
