#include "puzzles/octopus/faulty_solver.h"
#include "puzzles/octopus/mistakes.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

/// Untranslated, as it serves in ids too.
const char* compassId(Point offset) {
    constexpr std::array names{"north-west", "north",      "north-east", "west",      "",
                               "east",       "south-west", "south",      "south-east"};
    return names.at(std::size_t(offset.y + 1) * 3 + std::size_t(offset.x + 1));
}

Ways raisingOnly(const std::function<bool(Point)>& kept) {
    OctopusRules rules;
    std::erase_if(rules.neighbours, std::not_fn(kept));
    return withRules<OctopusRules>({rules});
}

void addOffsetMistakes(Catalogue& all) {
    const QString kind = tr("Look at which neighbours a flash raises.");
    all.add({"diagonals-left-out", kind, tr("A flash raises all eight neighbours, not four.")}, {},
            tr("Diagonal neighbours are left out"),
            raisingOnly([](Point way) { return way.x == 0 || way.y == 0; }));
    const Family missing{"neighbours-left-out", kind,
                         tr("A flash raises all eight neighbours: dx and dy each run from −1 to 1, and only "
                            "0, 0 is skipped.")};
    all.add(missing, "all", tr("A flash never raises its neighbours"),
            raisingOnly([](Point) { return false; }));
    all.add(missing, "only-vertical", tr("A flash raises only the octopuses above and below"),
            raisingOnly([](Point way) { return way.x == 0; }));
    all.add(missing, "only-horizontal", tr("A flash raises only the octopuses left and right"),
            raisingOnly([](Point way) { return way.y == 0; }));
    all.add(missing, "only-diagonal", tr("A flash raises only its diagonal neighbours"),
            raisingOnly([](Point way) { return way.x != 0 && way.y != 0; }));
    all.add(missing, "range-ends-at-0", tr("Neither dx nor dy reaches 1"),
            raisingOnly([](Point way) { return way.x < 1 && way.y < 1; }));
    all.add(missing, "equal-offsets", tr("Neighbours whose dx equals dy are left out"),
            raisingOnly([](Point way) { return way.x != way.y; }));
    all.add(missing, "opposite-offsets", tr("Neighbours whose dx and dy add up to 0 are left out"),
            raisingOnly([](Point way) { return way.x != -way.y; }));
    for (const Point lost : eightNeighbours) {
        all.add(missing, compassId(lost), tr("The neighbour to the %1 is left out").arg(compassName(lost)),
                raisingOnly([lost](Point way) { return way != lost; }));
        if (lost.x == 0 || lost.y == 0) {
            all.add(missing, compassId(lost) + QString("-side"),
                    tr("The three neighbours to the %1 are left out").arg(compassName(lost)),
                    raisingOnly([lost](Point way) { return way.x * lost.x + way.y * lost.y != 1; }));
        }
    }
    const Family twice{"neighbour-listed-twice", kind,
                       tr("Check the signs in your list of offsets: all eight must differ.")};
    for (const Point lost : eightNeighbours) {
        for (const Point doubled : {Point{-lost.x, lost.y}, Point{lost.x, -lost.y}}) {
            if (doubled != lost) {
                OctopusRules rules;
                std::ranges::replace(rules.neighbours, lost, doubled);
                all.add(twice, compassId(doubled) + QString("-for-") + compassId(lost),
                        tr("The neighbour to the %1 is raised twice, and that to the %2 never")
                            .arg(compassName(doubled), compassName(lost)),
                        withRules<OctopusRules>({rules}));
            }
        }
    }
}

void addRimMistakes(Catalogue& all) {
    const QString kind = tr("Look at what happens at the edges of the grid.");
    const Family wraps{
        "edges-wrap", kind,
        tr("Check both coordinates against both bounds: index −1 or a flat array reaches the far side.")};
    const auto with = [](Border border) { return withRules<OctopusRules>({{.border = border}}); };
    all.add(wraps, "negative-index", tr("Index −1 reaches the last row and column"),
            with(Border::NegativeWraps));
    all.add(wraps, "negative-column", tr("Column −1 is the last column"), with(Border::NegativeColumnWraps));
    all.add(wraps, "negative-row", tr("Row −1 is the last row"), with(Border::NegativeRowWraps));
    all.add(wraps, "rows-join", tr("The end of each row touches the start of the next"),
            with(Border::RowsJoin));
    all.add(wraps, "torus", tr("All edges wrap around"), with(Border::Torus));
    all.add({"edges-clamped", kind, tr("Skip a neighbour that is outside; do not move it inside.")}, {},
            tr("Neighbours outside are clamped, so that the rim is raised twice"), with(Border::Clamped));

    const Family bounds{"bounds-off-by-one", kind,
                        tr("A neighbour is inside when 0 ≤ x < width and 0 ≤ y < height.")};
    const auto add = [&](const QString& id, const QString& lines, Unreached unreached) {
        all.add(bounds, id, tr("Flashes do not reach %1").arg(lines),
                withRules<OctopusRules>({{.unreached = unreached}}));
    };
    add("first", tr("the first row and column"), {.left = 1, .top = 1});
    add("last", tr("the last row and column"), {.right = 1, .bottom = 1});
    add("all", tr("the first and last rows and columns"), {1, 1, 1, 1});
    add("first-column", tr("the first column"), {.left = 1});
    add("first-row", tr("the first row"), {.top = 1});
    add("last-column", tr("the last column"), {.right = 1});
    add("last-row", tr("the last row"), {.bottom = 1});
}

} // namespace

QString compassName(Point offset) {
    return tr(compassId(offset));
}

void addNeighbourMistakes(Catalogue& catalogue) {
    addOffsetMistakes(catalogue);
    addRimMistakes(catalogue);
}

} // namespace glowgrid::debug
