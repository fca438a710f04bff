#pragma once

#include "glowgrid/octopus/flashes.h"

namespace glowgrid::octopus {

// The three phases of a step in the layout of whole blocks. The first two return early if `stop` is
// triggered.

/// Finds the flashes of a band of rows without touching any other row, so that bands can go side by side.
/// A row that borders on another band is left unsettled.
void settleBand(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop);
/// Follows up what is unsettled, wherever that leads.
void settleRest(const BitPlanes& levels, Flashes& flashes, const std::stop_token& stop);
/// Once all is settled, writes the new levels; returns how many flashed.
std::uint32_t discharge(BitPlanes& levels, Flashes& flashes, Rows rows);

} // namespace glowgrid::octopus
