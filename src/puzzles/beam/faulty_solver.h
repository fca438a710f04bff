#pragma once

#include "glowgrid/beam/optics.h"
#include "services/mistakes/recipe.h"

namespace glowgrid::debug {

/// Under which key a solver files a tile. Two tiles with the same key pass for one.
enum class TileKey : std::uint8_t { Exact, XThenY, YThenX };

/// What a solver adds up.
enum class Tally : std::uint8_t { Tiles, TilesAndExits, Arrivals, Departures };

/// The order in which a solver follows beams, which matters once it has a fault.
struct BeamOrder {
    bool depthFirst = false;
    bool northFirst = false;
    bool westFirst = false;
};

/// The choices in a textbook beam solver. The defaults are all correct.
struct BeamRules {
    std::function<beam::Directions(Tile, Direction)> exits = beam::exits;
    bool firstTileActs = true;
    bool visitedHasDirection = true;
    bool visitedIsCleared = true;
    bool litIsCleared = true;
    TileKey visitedKey = TileKey::Exact;
    TileKey litKey = TileKey::Exact;
    Tally tally = Tally::Tiles;
    BeamOrder order = {};
    /// For part 2; every entry in the usual order if empty.
    std::vector<Entry> entries = {};
};

/// The one answer of a solver with these rules. Throws TooSlow.
FaultyAnswers solveWith(const BeamRules& rules, const Question& question);

} // namespace glowgrid::debug
