#include "puzzles/beam/mistakes.h"

#include "glowgrid/beam/trace.h"
#include "puzzles/beam/faulty_solver.h"
#include "puzzles/beam/puzzle.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

using enum BeamOrder::Schedule;

/// For a fault whose result depends on which beam is followed first. Solvers order the halves of a split beam
/// by the compass (the first four), by left and right, or by the two kinds of mirror.
Ways inEveryOrder(const std::vector<BeamRules>& ways, std::size_t halfOrders = 8,
                  const std::vector<BeamOrder::Schedule>& schedules = {DepthFirst, BreadthFirst,
                                                                       OneBeamAtATime}) {
    constexpr std::array reversedAt{0U, 5U, 10U, 15U, 3U, 6U, 9U, 12U};
    std::vector<BeamRules> all;
    for (BeamRules rules : ways) {
        for (const BeamOrder::Schedule schedule : schedules) {
            for (const unsigned reversed : std::span(reversedAt).first(halfOrders)) {
                rules.order = {schedule, beam::Directions::fromBits(reversed)};
                all.push_back(rules);
            }
        }
    }
    return withRules(all);
}

Behaviour rememberingNothing(const Question& question) {
    constexpr std::size_t mostTiles = 30'000'000;
    const Size size = question.grid.size();
    for (int i = 0; i < (question.part == Part::One ? 1 : entryCount(size)); ++i) {
        if (std::size_t(i + 1) * size.area() > mostTiles) {
            throw TooSlow();
        }
        if (beamLoops(question.grid, entryAt(i, size), question.control)) {
            return {RunEnd::Hangs};
        }
    }
    return rightly(question);
}

/// A solver that moves all beams together, until `patience` ticks in a row light nothing.
Way givingUp(beam::Tick patience) {
    return [patience](const Question& question) {
        constexpr std::size_t mostTiles = 120'000'000;
        const Size size = question.grid.size();
        const int entries = question.part == Part::One ? 1 : entryCount(size);
        if (size.area() * std::size_t(entries) > mostTiles) {
            throw TooSlow();
        }
        Answer best = 0;
        for (int i = 0; i < entries && !question.beyondClaim(best); ++i) {
            beam::Tracer tracer(question.grid, entryAt(i, size));
            for (beam::Tick quiet = 0; quiet < patience && !tracer.finished();) {
                question.control.check();
                tracer.advanceTo(tracer.tick() + 1, question.control);
                quiet = tracer.litPerTick().back() == 0 ? quiet + 1 : 0;
            }
            best = std::max<Answer>(best, tracer.energized());
        }
        return answering(best);
    };
}

void addStartMistakes(Catalogue& all) {
    const QString kind = tr("Look at how the beam starts.");
    const QString fix = tr(
        "Start the beam outside the grid, heading east, so that the first tile acts on it like any other.");
    const auto inPartOne = [](const BeamRules& rules) {
        return onlyIn(Part::One, withRules<BeamRules>({rules}).front());
    };
    const auto overwritten = [](Grid grid) {
        grid[{0, 0}] = Cell(Tile::Empty);
        return grid;
    };
    const Family ignored{"first-tile-ignored", kind, fix};
    all.add(ignored, {}, tr("The first tile's optic is ignored"),
            {onlyIn(Part::One, misreading(overwritten)),
             withRules<BeamRules>({{.firstTileActs = false}}).front()});
    all.add(ignored, "south",
            tr("The beam always leaves the first tile heading south, as it does in some inputs"),
            {inPartOne({.firstTileActs = false, .headingInPartOne = Direction::South})});
    all.add({"start-heads-south", kind, fix}, {}, tr("Part 1's beam enters from the top"),
            {inPartOne({.headingInPartOne = Direction::South})});
    all.add({"start-not-counted", kind,
             tr("Mark a tile as energized when the beam enters it, the first tile included.")},
            {}, tr("The start tile is not counted"), {offBy(-1)});
    all.add({"start-outside-counted", kind,
             tr("Count only positions inside the grid; the one before the first tile is no tile.")},
            {}, tr("The start outside the grid is counted"), {offBy(1)});
}

void addMemoryMistakes(Catalogue& all) {
    const QString kind = tr("Look at when you stop following a beam.");
    const Family headless{
        "visited-without-direction", kind,
        tr("Beams may cross, so stop one only when it enters the same tile with the same heading.")};
    all.add(headless, "tiles", tr("The visited set has no direction"),
            inEveryOrder({{.memory = Memory::Tile}}));
    all.add(headless, "axis", tr("The visited set has the axis, but not the heading"),
            inEveryOrder({{.memory = Memory::TileAndAxis}}));
    all.add(headless, "optics", tr("An optic stops every beam after its first"),
            inEveryOrder({{.memory = Memory::Optics}}));

    const Family endless{
        "loop-not-detected", kind,
        tr("A beam can go round for ever, even without splitting: remember every heading with "
           "which a beam has entered each tile, and stop a beam that repeats one.")};
    all.add(endless, "splitters-only", tr("Only the splitters that have split are remembered"),
            withRules<BeamRules>({{.memory = Memory::SplittersThatSplit}}));
    // In the other orders these two have not been seen to go wrong.
    all.add(endless, "last-heading", tr("Each tile remembers only the last heading on it"),
            inEveryOrder({{.memory = Memory::LastHeading}}, 8, {BreadthFirst}));
    all.add(endless, "first-heading", tr("Each tile remembers only the first heading on it"),
            inEveryOrder({{.memory = Memory::FirstHeading}}, 8, {DepthFirst, OneBeamAtATime}));
    all.add(endless, "nothing", tr("Nothing stops a beam that goes round"), {rememberingNothing});

    const Family early{"stops-too-soon", kind,
                       tr("A beam may cross lit tiles for long before it lights another: go on until no beam "
                          "has a tile and heading that is new.")};
    all.add(early, "1-quiet-tick", tr("It stops at the first tick that lights no new tile"), {givingUp(1)});
    for (const beam::Tick patience : {2U, 3U, 5U, 10U}) {
        all.add(early, QString("%1-quiet-ticks").arg(patience),
                tr("It stops after %1 ticks that light no new tile").arg(patience), {givingUp(patience)});
    }
}

void addKeyMistakes(Catalogue& all) {
    const auto keyedBy = [](TileKey key) {
        Ways ways = inEveryOrder({{.visitedKey = key}, {.visitedKey = key, .litKey = key}}, 4);
        ways.push_back(withRules<BeamRules>({{.litKey = key}}).front());
        return ways;
    };
    const QString kind = tr("Look at how you store positions.");
    const Family text{
        "key-runs-together", kind,
        tr("1 and 11 make the same text as 11 and 1: put a separator between them, or use a pair.")};
    all.add(text, "x-y", tr("x and y run together in a key"), keyedBy(TileKey::XThenY));
    all.add(text, "y-x", tr("y and x run together in a key"), keyedBy(TileKey::YThenX));
    const Family number{
        "key-factor-too-small", kind,
        tr("Two tiles get the same number once the grid is larger than the factor: multiply by "
           "the grid's size, or use a pair.")};
    const QString title = tr("A position is packed into one number as %1");
    all.add(number, "x-10", title.arg("x × 10 + y"), keyedBy(TileKey::XTimes10));
    all.add(number, "y-10", title.arg("y × 10 + x"), keyedBy(TileKey::YTimes10));
    all.add(number, "x-100", title.arg("x × 100 + y"), keyedBy(TileKey::XTimes100));
    all.add(number, "y-100", title.arg("y × 100 + x"), keyedBy(TileKey::YTimes100));
}

void addCountingMistakes(Catalogue& all) {
    const QString kind = tr("Look at what you count.");
    all.add({"exits-counted", kind, tr("Check the bounds before you mark a position as energized.")}, {},
            tr("Positions where the beam leaves are counted"),
            withRules<BeamRules>({{.tally = Tally::TilesAndExits}}));
    all.add({"counted-per-direction", kind,
             tr("Count distinct positions, not the size of the set of positions with headings.")},
            {}, tr("Tiles are counted once for each direction"),
            withRules<BeamRules>({{.tally = Tally::Arrivals}, {.tally = Tally::Departures}}));
}

} // namespace

const Catalogue& beamMistakes() {
    static const Catalogue catalogue = [] {
        Catalogue all{.mistakes = {},
                      .testGrids = beamTestGrids(),
                      .fair = [](const Grid&) { return true; },
                      .events = beamEvents};
        addStartMistakes(all);
        addMemoryMistakes(all);
        addKeyMistakes(all);
        addCountingMistakes(all);
        addOpticMistakes(all);
        addBorderMistakes(all);
        addEntryMistakes(all);
        return all;
    }();
    return catalogue;
}

} // namespace glowgrid::debug
