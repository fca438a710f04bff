#pragma once

#include "debugger/mistakes/catalogue.h"
#include "glowgrid/beam/optics.h"

namespace glowgrid::debug {

/// What a solver remembers, so as to stop a beam that it has followed before.
enum class Memory : std::uint8_t {
    TileAndHeading,
    Tile,
    TileAndAxis,
    /// One heading for each tile, which the next beam there overwrites or leaves alone.
    LastHeading,
    FirstHeading,
    /// Optics only, without the heading.
    Optics,
    SplittersThatSplit
};

/// Under which key a solver files a tile. Two tiles with the same key pass for one.
enum class TileKey : std::uint8_t {
    Exact,
    /// As text, with nothing between the two.
    XThenY,
    YThenX,
    /// One number, with too small a factor for the first.
    XTimes10,
    YTimes10,
    XTimes100,
    YTimes100,
    Unwrapped
};

/// What a solver adds up.
enum class Tally : std::uint8_t { Tiles, TilesAndExits, Arrivals, Departures };

/// What lies past the edges.
enum class Beyond : std::uint8_t {
    Nothing,
    /// Indices from -1 down to minus the length count from the far end, as in Python.
    NegativeIndices,
    /// One flat array, so that a row's end touches the next row's start.
    NextRow
};

/// The order in which a solver follows beams, which matters once it has a fault.
struct BeamOrder {
    enum class Schedule : std::uint8_t {
        DepthFirst,
        BreadthFirst,
        /// Each beam is followed to its end, and the halves that split off wait in a queue.
        OneBeamAtATime
    };

    Schedule schedule = Schedule::DepthFirst;
    /// The headings with which a beam that splits gives its two halves in the other order.
    beam::Directions reversedAt = {};
};

/// The choices in a textbook beam solver. The defaults are all correct.
struct BeamRules {
    std::function<beam::Directions(Tile, Direction)> exits = beam::exits;
    bool firstTileActs = true;
    Direction headingInPartOne = Direction::East;
    /// The halves of a split beam that ignore the first tile they come to.
    beam::Directions blindAfterSplit = {};
    Memory memory = Memory::TileAndHeading;
    bool visitedIsCleared = true;
    bool litIsCleared = true;
    TileKey visitedKey = TileKey::Exact;
    TileKey litKey = TileKey::Exact;
    Tally tally = Tally::Tiles;
    Beyond beyond = Beyond::Nothing;
    /// The headings with which a beam ends one tile before the edge, and with which it indexes past it.
    beam::Directions stopsShort = {};
    beam::Directions overruns = {};
    BeamOrder order = {};
    /// Part 2 tries the entries by rising rank, and in the usual order among equals.
    std::function<int(Entry)> rank = {};
};

/// Throws TooSlow and Cancelled.
Behaviour solveWith(const BeamRules& rules, const Question& question);

/// Where a faulty part 2 starts the beam that is meant for an entry, if anywhere.
using Aim = std::function<std::optional<beam::Ray>(Entry, Size)>;
/// Part 2 of a solver that is right but for its aim.
Way aiming(Aim aim);

} // namespace glowgrid::debug
