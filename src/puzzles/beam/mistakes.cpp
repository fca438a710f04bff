#include "puzzles/beam/mistakes.h"

#include "glowgrid/beam/trace.h"
#include "puzzles/beam/faulty_solver.h"
#include "puzzles/beam/puzzle.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

/// For a fault whose result depends on which beam is followed first.
Ways inEveryOrder(const std::vector<BeamRules>& ways) {
    std::vector<BeamRules> all;
    for (BeamRules rules : ways) {
        for (unsigned choices = 0; choices < 8; ++choices) {
            rules.order = {choices < 4, (choices & 1U) != 0, (choices & 2U) != 0};
            all.push_back(rules);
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
            return {Fate::Hangs};
        }
    }
    return rightly(question);
}

/// A solver that moves all beams together, until `patience` ticks in a row light nothing or `limit` have
/// passed.
Way givingUp(beam::Tick patience, beam::Tick limit) {
    return [patience, limit](const Question& question) {
        constexpr std::size_t mostTiles = 120'000'000;
        const Size size = question.grid.size();
        const int entries = question.part == Part::One ? 1 : entryCount(size);
        if (size.area() * std::size_t(entries) > mostTiles) {
            throw TooSlow();
        }
        Answer best = 0;
        for (int i = 0; i < entries && !question.beyondClaim(best); ++i) {
            beam::Tracer tracer(question.grid, entryAt(i, size));
            for (beam::Tick quiet = 0; quiet < patience && tracer.tick() < limit && !tracer.finished();) {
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
    all.add({"first-tile-ignored", kind,
             tr("Start the beam outside the grid, so that the first tile acts on it like any other.")},
            {}, tr("The first tile's optic is ignored"), withRules<BeamRules>({{.firstTileActs = false}}));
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

    const Family endless{"loop-not-detected", kind,
                         tr("A beam can go round for ever without splitting again: remember each tile with "
                            "its heading, and stop a beam that repeats one.")};
    all.add(endless, "splitters-only", tr("Only the splitters that have split are remembered"),
            withRules<BeamRules>({{.memory = Memory::SplittersThatSplit}}));
    all.add(endless, "nothing", tr("Nothing stops a beam that goes round"), {rememberingNothing});

    const Family early{"stops-too-soon", kind,
                       tr("A beam may cross lit tiles for long before it lights another: go on until no beam "
                          "has a tile and heading that is new.")};
    constexpr auto never = beam::Tick(-1);
    all.add(early, "1-quiet-tick", tr("It stops at the first tick that lights no new tile"),
            {givingUp(1, never)});
    for (const beam::Tick patience : {5U, 10U}) {
        all.add(early, QString("%1-quiet-ticks").arg(patience),
                tr("It stops after %1 ticks that light no new tile").arg(patience),
                {givingUp(patience, never)});
    }

    const Family keys{
        "key-runs-together", tr("Look at how you store positions."),
        tr("1 and 11 make the same text as 11 and 1: put a separator between them, or use a pair.")};
    for (const TileKey key : {TileKey::XThenY, TileKey::YThenX}) {
        Ways ways = inEveryOrder({{.visitedKey = key}, {.visitedKey = key, .litKey = key}});
        ways.push_back(withRules<BeamRules>({{.litKey = key}}).front());
        const bool xFirst = key == TileKey::XThenY;
        all.add(keys, xFirst ? "x-y" : "y-x",
                xFirst ? tr("x and y run together in a key") : tr("y and x run together in a key"), ways);
    }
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
        Catalogue all{.recipes = {},
                      .testGrids = beamTestGrids(),
                      .fair = [](const Grid&) { return true; },
                      .events = beamEvents};
        addStartMistakes(all);
        addMemoryMistakes(all);
        addCountingMistakes(all);
        addOpticMistakes(all);
        addBorderMistakes(all);
        addEntryMistakes(all);
        return all;
    }();
    return catalogue;
}

} // namespace glowgrid::debug
