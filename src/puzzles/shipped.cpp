#include "puzzles/shipped.h"

#include "puzzles/beam/puzzle.h"
#include "puzzles/octopus/puzzle.h"

namespace glowgrid {

void addShippedPuzzles() {
    addPuzzle(beamPuzzle());
    addPuzzle(octopusPuzzle());
}

} // namespace glowgrid
