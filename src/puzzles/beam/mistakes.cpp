// To add a mistake, add an entry to beamRecipes(). A test checks that its example shows it.

#include "glowgrid/beam/scores.h"
#include "glowgrid/core/transform.h"
#include "puzzles/beam/faulty_solver.h"
#include "puzzles/beam/puzzle.h"
#include "services/puzzle/debug_words.h"

#include <QStringList>

#include <bit>

namespace glowgrid::debug {
namespace {

/// For a fault whose result depends on which beam is followed first.
std::vector<BeamRules> inEveryOrder(BeamRules rules) {
    std::vector<BeamRules> all;
    for (const bool depthFirst : {false, true}) {
        for (const bool northFirst : {false, true}) {
            for (const bool westFirst : {false, true}) {
                rules.order = {depthFirst, northFirst, westFirst};
                all.push_back(rules);
            }
        }
    }
    return all;
}

bool isEndOn(Tile tile, Direction heading) {
    return (tile == Tile::Horizontal || tile == Tile::Vertical) && beam::exits(tile, heading) == heading;
}

Direction turned(Direction heading, unsigned quarters) {
    return Direction((unsigned(heading) + quarters) % allDirections.size());
}

/// A beam that meets a splitter end-on leaves in these directions, given as quarter turns clockwise.
BeamRules endOnTurns(const std::vector<unsigned>& turns) {
    return {.exits = [turns](Tile tile, Direction heading) {
        if (!isEndOn(tile, heading)) {
            return beam::exits(tile, heading);
        }
        beam::Directions exits;
        for (const unsigned turn : turns) {
            exits |= turned(heading, turn);
        }
        return exits;
    }};
}

BeamRules splitsOnlyTo(Direction alongRow, Direction alongColumn) {
    return {.exits = [=](Tile tile, Direction heading) -> beam::Directions {
        if (tile == Tile::Horizontal || tile == Tile::Vertical) {
            return isEndOn(tile, heading) ? heading : tile == Tile::Horizontal ? alongRow : alongColumn;
        }
        return beam::exits(tile, heading);
    }};
}

/// The beam always turns the same way at a splitter, by this many quarter turns clockwise.
BeamRules splitsOnlyBy(unsigned turns) {
    return {.exits = [turns](Tile tile, Direction heading) -> beam::Directions {
        const beam::Directions exits = beam::exits(tile, heading);
        return std::has_single_bit(exits.bits()) ? exits : turned(heading, turns);
    }};
}

FaultyAnswers rightAnswerOn(const Grid& misread, const Question& q) {
    return {expectedAnswer(misread, q.part, {}, q.control).answer.value()};
}

Grid withSwapped(Grid grid, Tile a, Tile b) {
    for (Cell& cell : grid.cells()) {
        cell = Tile(cell) == a ? Cell(b) : Tile(cell) == b ? Cell(a) : cell;
    }
    return grid;
}

Solve swapping(Tile a, Tile b) {
    return [a, b](const Question& q) { return rightAnswerOn(withSwapped(q.grid, a, b), q); };
}

FaultyAnswers transposed(const Question& q) {
    const Grid flipped =
        transformed(transformed(q.grid, Transform::RotateClockwise), Transform::FlipHorizontal);
    return rightAnswerOn(withSwapped(flipped, Tile::Horizontal, Tile::Vertical), q);
}

/// The rows become ragged, and solvers differ in which width they then believe.
Solve replacingText(const QString& before, const QString& after) {
    return [before, after](const Question& q) {
        const QStringList rows =
            QString::fromStdString(q.grid.text()).replace(before, after).split(u'\n', Qt::SkipEmptyParts);
        const qsizetype widest = std::ranges::max(rows, {}, &QString::size).size();
        return forEachWay(
            std::array{qsizetype(q.grid.width()), rows.front().size(), widest}, [&](qsizetype width) {
                std::string text;
                for (const QString& row : rows) {
                    text += row.leftJustified(std::min<qsizetype>(width, maxSide), u'.', true).toStdString() +
                            '\n';
                }
                return rightAnswerOn(Grid::fromText(text), q);
            });
    };
}

FaultyAnswers doubledBackslashes(const Question& q) {
    return forEachWay(std::array{replacingText("\\", "\\\\"), replacingText("\\\\", "\\")},
                      [&q](const Solve& solve) { return solve(q); });
}

using EntryFilter = std::function<bool(Entry, Size)>;

Solve leavingOut(const std::vector<EntryFilter>& ways) {
    return onlyIn(Part::Two, [ways](const Question& q) {
        const beam::Scores scores = beam::scoreEntries(q.grid, q.control);
        return forEachWay(ways, [&scores](const EntryFilter& leftOut) {
            beam::Count best = 0;
            for (int i = 0; i < entryCount(scores.size); ++i) {
                const Entry entry = entryAt(i, scores.size);
                best = leftOut(entry, scores.size) ? best : std::max(best, scores.of(entry));
            }
            return FaultyAnswers{best};
        });
    });
}

EntryFilter sides(Side a, std::optional<Side> b = {}) {
    return [a, b](Entry entry, Size) { return entry.side == a || entry.side == b; };
}

/// Either the lit tiles pile up, or later beams stop at what earlier ones visited.
FaultyAnswers stateKept(const Question& q) {
    const Size size = q.grid.size();
    std::vector<Entry> usual;
    usual.reserve(std::size_t(entryCount(size)));
    for (int i = 0; i < entryCount(size); ++i) {
        usual.push_back(entryAt(i, size));
    }
    const auto ordered = [&usual](auto rank) {
        BeamRules rules{.visitedIsCleared = false, .entries = usual};
        std::ranges::stable_sort(rules.entries, {}, rank);
        return rules;
    };
    const auto inColumn = [](Entry e) { return e.side == Side::Top || e.side == Side::Bottom; };
    return withRules<BeamRules>({{.litIsCleared = false},
                                 {.visitedIsCleared = false},
                                 ordered([&](Entry e) { return std::pair(inColumn(e), e.index); }),
                                 ordered([&](Entry e) { return std::pair(!inColumn(e), e.index); }),
                                 ordered([&](Entry e) { return inColumn(e); }),
                                 ordered([&](Entry e) { return !inColumn(e); })})(q);
}

FaultyAnswers keysRunTogether(const Question& q) {
    return forEachWay(std::array{TileKey::XThenY, TileKey::YThenX}, [&q](TileKey key) {
        std::vector<BeamRules> ways = inEveryOrder({.visitedKey = key});
        std::ranges::copy(inEveryOrder({.visitedKey = key, .litKey = key}), std::back_inserter(ways));
        ways.push_back({.litKey = key});
        return withRules(ways)(q);
    });
}

} // namespace

std::vector<Recipe> beamRecipes() {
    using enum Direction;
    using enum Side;
    const auto lastIndex = [](Entry e, Size size) { return e.index == sideLength(e.side, size) - 1; };
    return {
        {"first-tile-ignored", tr("The first tile's optic is ignored"),
         tr("Start the beam outside the grid, so that the first tile acts on it like any other."), "/.\n..",
         Part::One, withRules<BeamRules>({{.firstTileActs = false}})},
        {"start-not-counted", tr("The start tile is not counted"),
         tr("Mark a tile as energized when the beam enters it, the first tile included."), "..\n..",
         Part::One, offBy(-1)},
        {"start-outside-counted", tr("The start outside the grid is counted"),
         tr("Count only positions inside the grid; the one before the first tile is no tile."), "..\n..",
         Part::One, offBy(1)},
        {"exits-counted", tr("Positions where the beam leaves are counted"),
         tr("Check the bounds before you mark a position as energized."), "|.\n..", Part::One,
         withRules<BeamRules>({{.tally = Tally::TilesAndExits}})},
        {"visited-without-direction", tr("The visited set has no direction"),
         tr("Beams may cross, so stop one only when it enters the same tile with the same heading."),
         ".\\.\n..\\\n.\\/", Part::One, withRules<BeamRules>(inEveryOrder({.visitedHasDirection = false}))},
        {"mirrors-swapped", tr("The two mirrors are swapped"),
         tr("Rows grow downwards: / turns a beam heading east to the north, which is y − 1."), "\\.\n..",
         Part::One, swapping(Tile::Slash, Tile::Backslash)},
        {"splitters-swapped", tr("The two splitters are swapped"),
         tr("| splits a beam that travels along a row, and - one that travels along a column."), "|.\n\\.",
         Part::One, swapping(Tile::Horizontal, Tile::Vertical)},
        {"splitter-acts-end-on", tr("A splitter acts on a beam that meets it end-on"),
         tr("A beam that meets a splitter's pointed end passes through as if the tile were empty."),
         "-..\n...\n...", Part::One,
         withRules<BeamRules>({endOnTurns({}), endOnTurns({1, 3}), endOnTurns({0, 1, 3})})},
        {"splitter-loses-a-beam", tr("A splitter sends out only one beam"),
         tr("Follow both halves of a split beam: keep a stack or a queue of beams."), "|.\n..", Part::One,
         withRules<BeamRules>({splitsOnlyTo(East, North), splitsOnlyTo(East, South),
                               splitsOnlyTo(West, North), splitsOnlyTo(West, South), splitsOnlyBy(1),
                               splitsOnlyBy(3)})},
        {"counted-per-direction", tr("Tiles are counted once for each direction"),
         tr("Count distinct positions, not the size of the set of positions with headings."),
         ".\\.\n..\\\n.\\/", Part::One,
         withRules<BeamRules>({{.tally = Tally::Arrivals}, {.tally = Tally::Departures}})},
        {"key-runs-together", tr("x and y run together in a key"),
         tr("1 and 11 make the same text as 11 and 1: put a separator between them, or use a pair."),
         "...........\\.\n.............\n./........./.\n.............\n.............\n.............\n"
         ".............\n.............\n.............\n.............\n.............\n.............\n"
         ".............",
         Part::One, keysRunTogether},
        {"rows-and-columns-swapped", tr("Rows and columns are swapped"),
         tr("A list of lines is indexed by row first: grid[y][x]."), "...\n/..\n...", Part::One, transposed},
        {"doubled-backslashes", tr("Backslashes are doubled or halved"),
         tr("In a string literal \\\\ is one character, and in a raw one two: read the input from a file."),
         "\\..\n\\..", Part::One, doubledBackslashes},
        {"state-kept-between-entries", tr("State is kept between entries"),
         tr("Start every entry with an empty visited set and no energized tiles."), "..\n..", Part::Two,
         onlyIn(Part::Two, stateKept)},
        {"side-left-out", tr("A side is left out in part 2"), tr("Try all four sides, each heading inwards."),
         "..\n.|", Part::Two,
         leavingOut({sides(Left), sides(Top), sides(Right), sides(Bottom), sides(Right, Bottom),
                     sides(Top, Bottom), sides(Left, Right)})},
        {"last-index-left-out", tr("The last row or column is left out in part 2"),
         tr("Let the loop over entries reach the last index: a range usually excludes its end."), "..\n.|",
         Part::Two, leavingOut({lastIndex})},
        {"first-index-left-out", tr("The first row or column is left out in part 2"),
         tr("Let the loop over entries start at 0: a corner tile has two entries."), "|.\n..", Part::Two,
         leavingOut({[](Entry e, Size) { return e.index == 0; },
                     [lastIndex](Entry e, Size size) { return e.index == 0 || lastIndex(e, size); }})},
    };
}

} // namespace glowgrid::debug
