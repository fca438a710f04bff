#include "services/puzzle/puzzle.h"

#include "services/io/error.h"

#include <QCoreApplication>

namespace glowgrid {
namespace {

std::vector<Puzzle>& registered() {
    static std::vector<Puzzle> all;
    return all;
}

} // namespace

void addPuzzle(Puzzle puzzle) {
    registered().push_back(std::move(puzzle));
}

const std::vector<Puzzle>& puzzles() {
    return registered();
}

const Puzzle& puzzleOf(Kind kind) {
    return puzzles().at(std::size_t(std::ranges::find(puzzles(), kind, &Puzzle::kind) - puzzles().begin()));
}

render::Scene bareScene(GridPtr grid) {
    const render::Style& style = puzzleOf(*grid).style().under(grid->rules());
    return {&style, std::move(grid)};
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

void requireEntry(Entry entry, const Grid& grid) {
    if (!fits(entry, grid.size())) {
        throw io::Error(QCoreApplication::translate(
                            "Puzzle", "The grid has no entry %1: on that side the index goes from 0 to %2.")
                            .arg(toText(entry))
                            .arg(sideLength(entry.side, grid.size()) - 1));
    }
}

} // namespace glowgrid
