#pragma once

namespace glowgrid {

/// Registers the puzzles that Glowgrid comes with. Call it once, at the start.
void addShippedPuzzles();

} // namespace glowgrid
