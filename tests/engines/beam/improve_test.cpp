#include "engines/beam/generators.h"
#include "glowgrid/beam/improve.h"
#include "reference/beam_families.h"
#include "reference/plain_beam.h"

using namespace glowgrid;

class ImproveTest : public QObject {
    Q_OBJECT

    static bool improvesLikePlain(const Grid& grid, Entry entry) {
        const beam::Improvements found = beam::improve(grid, entry);
        const auto expected = plain::everyChange(grid, entry);
        std::optional<beam::Change> best;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                for (Cell tile = 0; tile < 5; ++tile) {
                    if (const auto count = expected[{x, y}][tile];
                        count > (best ? best->energized : found.before)) {
                        best = {{x, y}, Tile(tile), count};
                    }
                }
            }
        }
        return found.before == plain::energized(grid, entry) && found.counts == expected &&
               found.best == best;
    }

private slots:
    void matchesPlainOnRandomGrids() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(22);
            RC_ASSERT(improvesLikePlain(grid, test::pickEntry(grid)));
        }));
    }

    void matchesPlainOverSeveralBatches() {
        for (const auto& family : test::beamFamilies()) {
            const Grid grid = family.make({29, 23}, 3);
            QVERIFY2(improvesLikePlain(grid, {Side::Left, 1}), family.name);
            QVERIFY2(improvesLikePlain(test::wrapped(grid), {Side::Bottom, 7}), family.name);
        }
    }

    void aTieGoesToTheFirstInReadingOrder() {
        const beam::Improvements found = beam::improve(Grid::fromText("..\n..\n.."), {});
        QCOMPARE(found.before, 2U);
        QVERIFY((found.best == beam::Change{{1, 0}, Tile::Backslash, 4}));
        QVERIFY((found.worstAt({0, 0}) == beam::Change{{0, 0}, Tile::Slash, 1}));
    }

    void hasNoBestWhereNothingGains() { QVERIFY(!beam::improve(Grid::fromText("..."), {}).best); }

    void refusesWhatItCannotTake() {
        QVERIFY(beam::improve(Grid(Kind::Beam, {512, 512}), {}).best);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::improve(Grid(Kind::Beam, {513, 512}), {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::improve(Grid::fromText("."), {Side::Top, 1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::improve(Grid::fromText("9"), {}));
    }

    void reportsProgressAndCancels() {
        const Grid grid(Kind::Beam, {500, 2});
        QVERIFY(test::cancels([&](const Control& control) { beam::improve(grid, {}, control); }));
    }
};

GLOWGRID_TEST(ImproveTest)
#include "improve_test.moc"
