#include "glowgrid/core/transform.h"
#include "puzzles/beam/faulty_solver.h"
#include "puzzles/beam/mistakes.h"
#include "services/puzzle/debug_words.h"

#include <QStringList>

namespace glowgrid::debug {
namespace {

Way resizedBy(int columns, int rows) {
    return misreading([columns, rows](const Grid& grid) {
        return cropped(grid, {0, 0, std::max(1, grid.width() + columns), std::max(1, grid.height() + rows)});
    });
}

Grid transposed(const Grid& grid) {
    Grid result(Kind::Beam, {grid.height(), grid.width()});
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            result[{y, x}] = grid[{x, y}];
        }
    }
    return result;
}

/// The rows become ragged, and solvers differ in which width they then believe.
Ways replacingText(const QString& before, const QString& after) {
    enum class Width : std::uint8_t { Original, FirstRow, WidestRow };
    Ways ways;
    for (const Width believed : {Width::Original, Width::FirstRow, Width::WidestRow}) {
        ways.push_back(misreading([=](const Grid& grid) {
            const QStringList rows =
                QString::fromStdString(grid.text()).replace(before, after).split(u'\n', Qt::SkipEmptyParts);
            const qsizetype width = believed == Width::Original ? grid.width()
                                    : believed == Width::FirstRow
                                        ? rows.front().size()
                                        : std::ranges::max(rows, {}, &QString::size).size();
            std::string text;
            for (const QString& row : rows) {
                text += row.leftJustified(width, u'.', true).toStdString() + '\n';
            }
            return Grid::fromText(text);
        }));
    }
    return ways;
}

void addBoundsMistakes(Catalogue& all) {
    using enum Direction;
    using beam::Directions;
    const QString kind = tr("Look at what happens at the edges of the grid.");
    const QString inside = tr("A tile is inside when 0 ≤ x < width and 0 ≤ y < height.");
    const Family early{"stops-before-the-edge", kind, inside};
    const auto stopping = [](Directions headings) {
        return withRules<BeamRules>({{.stopsShort = headings}});
    };
    all.add(early, "west-north", tr("A beam heading west or north stops before column or row 0"),
            stopping(Directions(West) | North));
    all.add(early, "east-south", tr("A beam heading east or south stops before the last column or row"),
            stopping(Directions(East) | South));
    const std::array lines{tr("the last column"), tr("the last row"), tr("column 0"), tr("row 0")};
    for (const Direction heading : allDirections) {
        all.add(early, idOf(heading),
                tr("A beam heading %1 stops before %2").arg(spelled(heading), lines[std::size_t(heading)]),
                stopping(heading));
    }

    const Family past{"indexes-past-the-edge", kind, inside};
    const auto overrunning = [](Directions headings) {
        return withRules<BeamRules>({{.overruns = headings}});
    };
    all.add(past, "east-south", tr("A beam that leaves to the east or south is looked up outside the grid"),
            overrunning(Directions(East) | South));
    for (const Direction heading : allDirections) {
        all.add(past, idOf(heading),
                tr("A beam that leaves to the %1 is looked up outside the grid").arg(spelled(heading)),
                overrunning(heading));
    }

    const Family wraps{
        "beam-wraps", kind,
        tr("Check both coordinates against both bounds: index −1 or a flat array reaches the far side.")};
    all.add(wraps, "negative-index",
            tr("A beam that leaves to the west or north comes back in on the far side"),
            withRules<BeamRules>({{.beyond = Beyond::NegativeIndices},
                                  {.litKey = TileKey::Unwrapped, .beyond = Beyond::NegativeIndices},
                                  {.visitedKey = TileKey::Unwrapped,
                                   .litKey = TileKey::Unwrapped,
                                   .beyond = Beyond::NegativeIndices}}));
    all.add(wraps, "rows-join", tr("A beam that leaves one row goes on in the next"),
            withRules<BeamRules>({{.beyond = Beyond::NextRow}}));
}

void addReadingMistakes(Catalogue& all) {
    const QString kind = tr("Look at how you read the grid and its size.");
    const Family large{"grid-too-large", kind,
                       tr("Strip the line ends and the empty last line, and keep x < width and y < height.")};
    all.add(large, "column", tr("The line end counts as one more column of empty tiles"), {resizedBy(1, 0)});
    all.add(large, "row", tr("There is one more row of empty tiles below the grid"), {resizedBy(0, 1)});
    all.add(large, "both", tr("The grid is one column and one row too large"), {resizedBy(1, 1)});
    const Family small{"grid-too-small", kind,
                       tr("Take nothing off the width or the height for a line end that is gone already.")};
    all.add(small, "column", tr("The last column is lost"), {resizedBy(-1, 0)});
    all.add(small, "row", tr("The last row is lost"), {resizedBy(0, -1)});
    all.add(small, "both", tr("The last column and the last row are lost"), {resizedBy(-1, -1)});
    all.add({"rows-and-columns-swapped", kind, tr("A list of lines is indexed by row first: grid[y][x].")},
            {}, tr("Rows and columns are swapped"), {misreading(transposed)});
    const Family escapes{
        "doubled-backslashes", kind,
        tr("In a string literal \\\\ is one character, and in a raw one two: read the input from a file.")};
    all.add(escapes, "doubled", tr("Backslashes are doubled"), replacingText("\\", "\\\\"));
    all.add(escapes, "halved", tr("Two backslashes in a row are read as one"), replacingText("\\\\", "\\"));
}

} // namespace

void addBorderMistakes(Catalogue& catalogue) {
    addBoundsMistakes(catalogue);
    addReadingMistakes(catalogue);
}

} // namespace glowgrid::debug
