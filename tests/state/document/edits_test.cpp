#include "engines/beam/generators.h"
#include "reference/plain_beam.h"
#include "state/document/edits.h"

using namespace glowgrid;

class EditsTest : public QObject {
    Q_OBJECT

    static Grid plainFlood(Grid grid, Point start, Cell value) {
        const Cell old = grid[start];
        for (std::vector<Point> todo{start}; !todo.empty() && old != value;) {
            const Point cell = todo.back();
            todo.pop_back();
            if (grid.contains(cell) && grid[cell] == old) {
                grid[cell] = value;
                for (const Direction direction : allDirections) {
                    todo.push_back(cell + offset(direction));
                }
            }
        }
        return grid;
    }

private slots:
    void aSmallChangeHoldsOnlyItsCells() {
        const Grid before(Kind::Beam, {100, 100});
        Grid after = before;
        after[{0, 0}] = after[{99, 99}] = Cell(Tile::Slash);
        const Edit edit = editBetween(before, after);
        QVERIFY(!edit.whole);
        QCOMPARE(edit.changes.size(), 2U);
    }

    void aLineHasNoGaps() {
        QVERIFY(rc::check([] {
            const Point from{test::pick(-50, 50), test::pick(-50, 50)};
            const Point to{test::pick(-50, 50), test::pick(-50, 50)};
            const std::vector<Point> cells = line(from, to);
            RC_ASSERT(cells.front() == from && cells.back() == to);
            for (std::size_t i = 1; i < cells.size(); ++i) {
                const Point step = cells[i] - cells[i - 1];
                RC_ASSERT(std::max(std::abs(step.x), std::abs(step.y)) == 1);
            }
        }));
    }

    void floodMatchesPlain() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(20);
            const Point start = test::pickTile(grid);
            const auto value = Cell(test::pick(0, 4));
            RC_ASSERT(flooded(grid, start, value, grid.bounds()) == plainFlood(grid, start, value));
        }));
    }

    void aTurnedContraptionStillWorks() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(20);
            const Entry entry = test::pickEntry(grid);
            const auto turn = Transform(test::pick(0, 3));
            RC_ASSERT(plain::energized(transformed(grid, turn), transformed(entry, grid.size(), turn)) ==
                      plain::energized(grid, entry));
        }));
    }
};

GLOWGRID_TEST(EditsTest)
#include "edits_test.moc"
