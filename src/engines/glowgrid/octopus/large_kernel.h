#pragma once

#include "glowgrid/octopus/chunk.h"

namespace glowgrid::octopus {

// The three phases of a step for a grid in sections.

/// Makes up to `passes` passes over a chunk, to find the flashes that follow from those that it knows.
void settle(const BitPlanes& levels, Rules rules, Chunk& chunk, int passes);
/// Copies the flashes on a chunk's edges into the borders of those around it.
void share(Chunk& chunk);
/// Once all is settled, writes the new levels; returns how many flashed, padding included.
std::uint32_t discharge(BitPlanes& levels, Rules rules, Chunk& chunk);

} // namespace glowgrid::octopus
