#include "puzzles/shipped.h"

[[maybe_unused]] static const bool registered = (glowgrid::addShippedPuzzles(), true);
