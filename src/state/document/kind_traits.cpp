#include "state/document/kind_traits.h"

#include <QCoreApplication>

namespace glowgrid {
namespace {

struct Kinds {
    Q_DECLARE_TR_FUNCTIONS(Kinds)
public:
    static KindTraits beam() {
        return {
            .title = tr("Beam"),
            .cellNames = {tr("empty"), tr("mirror /"), tr("mirror \\"), tr("splitter -"), tr("splitter |")},
            .turned = {Cell(Tile::Empty), Cell(Tile::Backslash), Cell(Tile::Slash), Cell(Tile::Vertical),
                       Cell(Tile::Horizontal)},
            .turnCommand = tr("&Turn Optic"),
            .firstBrush = Cell(Tile::Slash),
            .usualSize = {24, 16},
            .hasEntries = true,
            .timeName = tr("Tick"),
            .usualSpeed = 25,
            .chartTitle = tr("Tiles lit per tick"),
            .figureNames = {tr("Energized"), tr("Tick")},
            .answerCommand = tr("Fire &Best Entry"),
            .hint = tr("Click an arrow on the edge to fire a beam, or draw mirrors on the grid."),
            .inspectHint =
                tr("Inspect a tile to see how the beam gets there, or which entry would light it."),
            .compareHint =
                tr("Paste or open what your solver printed for this grid: a # map, an arrow map or a list of "
                   "coordinates. The first tile where it goes wrong is found for you."),
            .markCounts = {tr("%1 missing from yours"), tr("%1 extra in yours"),
                           tr("%1 with other arrows in yours")}};
    }

    static KindTraits octopus() {
        QStringList levels;
        for (const char digit : alphabet(Kind::Octopus)) {
            levels << tr("level %1").arg(digit);
        }
        return {.title = tr("Octopus"),
                .cellNames = levels,
                .turned = {1, 2, 3, 4, 5, 6, 7, 8, 9, 0},
                .turnCommand = tr("&Turn Level Up"),
                .firstBrush = 9,
                .usualSize = {10, 10},
                .hasEntries = false,
                .timeName = tr("Step"),
                .usualSpeed = 5,
                .chartTitle = tr("Flashes per step"),
                .figureNames = {tr("Step"), tr("Flashes"), tr("Total")},
                .answerCommand = tr("Run to S&ync"),
                .hint = tr("Press Space to play, Page Down for one step, or Shift+Page Down for one wave."),
                .inspectHint = tr("Inspect an octopus to see who raised it, and the chain that set it off."),
                .compareHint =
                    tr("Paste or open the grids that your solver printed, each under a title such as \"After "
                       "step 3\". The first step where it goes wrong is found for you."),
                .markCounts = {tr("%1 should flash in yours"), tr("%1 should not flash in yours"),
                               tr("%1 at another level in yours")}};
    }
};

} // namespace

const KindTraits& traitsOf(Kind kind) {
    static const std::array all{Kinds::beam(), Kinds::octopus()};
    return all[std::size_t(kind)];
}

QString toText(Entry entry) {
    return QString::fromStdString(name(entry));
}

QString toText(Point cell) {
    return QStringLiteral("(%1,\u00a0%2)").arg(cell.x).arg(cell.y);
}

QString toText(Size size) {
    return QStringLiteral("%1 × %2").arg(size.width).arg(size.height);
}

} // namespace glowgrid
