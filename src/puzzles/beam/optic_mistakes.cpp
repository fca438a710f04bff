#include "puzzles/beam/faulty_solver.h"
#include "puzzles/beam/mistakes.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

using beam::Directions;

QString symbolOf(Tile tile) {
    return QChar::fromLatin1(alphabet(Kind::Beam)[std::size_t(tile)]);
}

QString tileId(Tile tile) {
    return std::array{"empty", "slash", "backslash", "dash", "bar"}[std::size_t(tile)];
}

QString caseId(Tile tile, Direction heading) {
    return tileId(tile) + '-' + idOf(heading);
}

Direction turned(Direction heading, unsigned quartersClockwise) {
    return Direction((unsigned(heading) + quartersClockwise) % allDirections.size());
}

Directions sideways(Direction heading) {
    return Directions(turned(heading, 1)) | turned(heading, 3);
}

bool isSplitter(Tile tile) {
    return tile == Tile::Horizontal || tile == Tile::Vertical;
}

Ways withCase(Tile tile, Direction heading, Directions exits) {
    return withRules<BeamRules>({{.exits = [=](Tile met, Direction arrival) {
        return met == tile && arrival == heading ? exits : beam::exits(met, arrival);
    }}});
}

enum class Meeting : std::uint8_t { EndOn, Flat };

/// Both splitters treat every beam that meets them in this way alike.
Ways withSplitters(Meeting meeting, const std::function<Directions(Direction)>& exits) {
    return withRules<BeamRules>({{.exits = [=](Tile tile, Direction heading) {
        const Directions right = beam::exits(tile, heading);
        return isSplitter(tile) && (right == heading) == (meeting == Meeting::EndOn) ? exits(heading) : right;
    }}});
}

/// The first of a pair is taken for the second.
Way mistaking(const std::vector<std::pair<Tile, Tile>>& pairs) {
    return misreading([pairs](Grid grid) {
        for (Cell& cell : grid.cells()) {
            const auto found = std::ranges::find(pairs, Tile(cell), &std::pair<Tile, Tile>::first);
            cell = found == pairs.end() ? cell : Cell(found->second);
        }
        return grid;
    });
}

void addMirrorMistakes(Catalogue& all) {
    using enum Tile;
    const QString kind = tr("Look at how mirrors turn the beam.");
    all.add({"mirrors-swapped", kind,
             tr("Rows grow downwards: / turns a beam heading east to the north, which is y − 1.")},
            {}, tr("The two mirrors are swapped"), {mistaking({{Slash, Backslash}, {Backslash, Slash}})});
    const Family whole{"mirror-mistaken", kind,
                       tr("The / mirror exchanges east with north and west with south; the other, east with "
                          "south and west with north.")};
    for (const auto& [mirror, other] : {std::pair(Slash, Backslash), std::pair(Backslash, Slash)}) {
        all.add(whole, tileId(mirror) + "-flipped",
                tr("The %1 mirror acts like the other one").arg(symbolOf(mirror)),
                {mistaking({{mirror, other}})});
        all.add(whole, tileId(mirror) + "-ignored",
                tr("The %1 mirror acts like an empty tile").arg(symbolOf(mirror)),
                {mistaking({{mirror, Empty}})});
        for (const Direction heading : allDirections) {
            const Direction right =
                turned(heading, beam::exits(mirror, heading) == turned(heading, 1) ? 1 : 3);
            const QString fix = tr("It must go %1.").arg(spelled(right));
            all.add({"mirror-case-flipped", kind, fix}, caseId(mirror, heading),
                    tr("The %1 mirror sends a beam heading %2 to the %3")
                        .arg(symbolOf(mirror), spelled(heading), spelled(opposite(right))),
                    withCase(mirror, heading, opposite(right)));
            all.add({"mirror-case-missing", kind,
                     fix + ' ' + tr("In a row of ifs without else, a later one can turn it back.")},
                    caseId(mirror, heading),
                    tr("A beam heading %1 passes straight through the %2 mirror")
                        .arg(spelled(heading), symbolOf(mirror)),
                    withCase(mirror, heading, heading));
        }
    }
}

void addSplitterMistakes(Catalogue& all) {
    using enum Direction;
    const QString kind = tr("Look at what splitters do.");
    all.add({"splitters-swapped", kind,
             tr("| splits a beam that travels along a row, and - one that travels along a column.")},
            {}, tr("The two splitters are swapped"),
            {mistaking({{Tile::Horizontal, Tile::Vertical}, {Tile::Vertical, Tile::Horizontal}})});

    const Family endOn{
        "splitter-acts-end-on", kind,
        tr("A beam that meets a splitter's pointed end passes through as if the tile were empty.")};
    const Family loses{"splitter-loses-a-beam", kind,
                       tr("Follow both halves of a split beam: keep a stack or a queue of beams.")};
    const Family passes{
        "splitter-lets-through", kind,
        tr("A beam that meets a splitter's flat side ends there, and two leave by the pointed ends.")};
    const auto threeWays = [](Direction heading) { return sideways(heading) | heading; };
    all.add(endOn, "stops", tr("A splitter stops a beam that meets it end-on"),
            withSplitters(Meeting::EndOn, [](Direction) { return Directions(); }));
    all.add(endOn, "splits", tr("A splitter splits a beam that meets it end-on"),
            withSplitters(Meeting::EndOn, sideways));
    all.add(endOn, "splits-and-passes", tr("A beam that meets a splitter end-on passes and is split too"),
            withSplitters(Meeting::EndOn, threeWays));
    all.add(passes, "as-well", tr("A beam that is split also goes straight on"),
            withSplitters(Meeting::Flat, threeWays));
    for (const Direction inRow : {East, West}) {
        for (const Direction inColumn : {North, South}) {
            all.add(loses, "only-" + idOf(inRow) + '-' + idOf(inColumn),
                    tr("Splitters send a beam only %1 or %2").arg(spelled(inRow), spelled(inColumn)),
                    withSplitters(Meeting::Flat, [=](Direction heading) {
                        return sideways(heading).has(inRow) ? inRow : inColumn;
                    }));
        }
    }
    all.add(loses, "only-right", tr("Splitters only turn a beam to its right"),
            withSplitters(Meeting::Flat, [](Direction heading) { return turned(heading, 1); }));
    all.add(loses, "only-left", tr("Splitters only turn a beam to its left"),
            withSplitters(Meeting::Flat, [](Direction heading) { return turned(heading, 3); }));

    for (const Tile tile : {Tile::Horizontal, Tile::Vertical}) {
        for (const Direction heading : allDirections) {
            const QString id = caseId(tile, heading);
            const auto title = [&](const QString& words) {
                return words.arg(symbolOf(tile), spelled(heading));
            };
            if (beam::exits(tile, heading) == heading) {
                all.add(endOn, id + "-stops", title(tr("The %1 splitter stops a beam heading %2")),
                        withCase(tile, heading, {}));
                all.add(endOn, id + "-splits", title(tr("The %1 splitter splits a beam heading %2")),
                        withCase(tile, heading, sideways(heading)));
                continue;
            }
            all.add(passes, id, title(tr("The %1 splitter lets a beam heading %2 pass unsplit")),
                    withCase(tile, heading, heading));
            for (const Direction kept : {turned(heading, 1), turned(heading, 3)}) {
                all.add(
                    loses, id + "-only-" + idOf(kept),
                    title(tr("The %1 splitter sends a beam heading %2 only to the %3")).arg(spelled(kept)),
                    withCase(tile, heading, kept));
            }
        }
    }

    const Family skips{"tile-after-split-ignored", kind,
                       tr("Let a new beam start on the splitter itself, so that the next tile acts on it.")};
    all.add(skips, "both", tr("Both halves of a split beam ignore the next tile's optic"),
            withRules<BeamRules>({{.blindAfterSplit = sideways(East) | sideways(North)}}));
    for (const auto& [inRow, inColumn] :
         {std::pair(East, South), {West, North}, {East, North}, {West, South}}) {
        all.add(skips, idOf(inRow) + '-' + idOf(inColumn),
                tr("The half of a split beam that heads %1 or %2 ignores the next tile's optic")
                    .arg(spelled(inRow), spelled(inColumn)),
                withRules<BeamRules>({{.blindAfterSplit = Directions(inRow) | inColumn}}));
    }
}

} // namespace

void addOpticMistakes(Catalogue& catalogue) {
    addMirrorMistakes(catalogue);
    addSplitterMistakes(catalogue);
}

} // namespace glowgrid::debug
