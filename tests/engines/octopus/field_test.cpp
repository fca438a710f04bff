#include "engines/octopus/generators.h"
#include "glowgrid/octopus/field.h"
#include "reference/plain_octopus.h"

#include <hwy/targets.h>

#include <thread>

using namespace glowgrid;
using octopus::Field;
using octopus::Threads;

class FieldTest : public QObject {
    Q_OBJECT

    static bool stepsLikePlain(const Grid& grid, int steps, Threads threads = Threads(1)) {
        Field field(grid, {}, threads);
        plain::Octopuses expected(grid);
        for (int step = 0; step < steps; ++step) {
            if (field.step() != expected.step()) {
                return false;
            }
        }
        // The second comparison takes in the bits that belong to no cell.
        return field.grid() == expected.grid() && field == Field(expected.grid());
    }

    static bool stepsLikePlainWithAnyNeighbours(const Grid& grid, int steps, Threads threads = Threads(1)) {
        return std::ranges::all_of(test::neighbourhoods(), [&](Rules rules) {
            return stepsLikePlain(test::withRules(grid, rules), steps, threads);
        });
    }

    /// Zeros with one winding line of eights, lit at one end: a cascade that turns back again and again.
    static Grid fuse(Size size, bool upright) {
        Grid grid(Kind::Octopus, size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const int line = upright ? x : y;
                const int along = upright ? y : x;
                const int end = line % 4 == 1 ? (upright ? size.height : size.width) - 1 : 0;
                grid[{x, y}] = line % 2 == 0 || along == end ? 8 : 0;
            }
        }
        grid[{size.width / 4 * 2, size.height / 4 * 2}] = 9;
        return grid;
    }

private slots:
    // Every test runs once for each instruction set that this machine has.
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64(target);
        }
    }
    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchesPlainAroundTheSmallLayoutsLimit() {
        for (int width = 1; width <= 65; ++width) {
            const int tallestSmall = (octopus::wordBits - 1) / (width + 1) * 2;
            for (int height = std::max(1, tallestSmall - 1); height <= tallestSmall + 1; ++height) {
                const Grid grid = randomGrid(Kind::Octopus, {width, height}, width);
                QVERIFY2(stepsLikePlainWithAnyNeighbours(grid, 15), grid.text().c_str());
            }
        }
    }

    // A chunk spans 1024 cells, or 1022 and the padding where edges wrap.
    void matchesPlainAroundSectionsAndChunks() {
        for (const int side :
             {14, 15, 16, 17, 33, 64, 65, 1022, 1023, 1024, 1025, 2049, maxSide - 1, maxSide}) {
            for (const int other : {1, side > 1100 ? 2 : 18}) {
                for (const Size size : {Size{side, other}, Size{other, side}}) {
                    QVERIFY2(stepsLikePlainWithAnyNeighbours(randomGrid(Kind::Octopus, size, side),
                                                             side > 999 ? 3 : 12),
                             qPrintable(QString("%1x%2").arg(size.width).arg(size.height)));
                }
            }
        }
    }

    void matchesPlainAtAnySize() {
        QVERIFY(rc::check([] {
            const Size size{test::pick(1, *rc::gen::element(12, 300)), test::pick(1, 40)};
            RC_ASSERT(stepsLikePlain(test::pickOctopusGrid(size), 12, Threads::Automatic));
        }));
    }

    void matchesPlainWithFewerOrMoreThreadsThanChunks() {
        for (const int threads : {0, 2, 3, 5, 16}) {
            QVERIFY(stepsLikePlain(randomGrid(Kind::Octopus, {9, 4200}, threads), 8, Threads(threads)));
            QVERIFY(stepsLikePlain(randomGrid(Kind::Octopus, {4200, 9}, threads), 8, Threads(threads)));
        }
    }

    void passesFlashesOverTheCornersOfChunks() {
        QVERIFY(stepsLikePlain(randomGrid(Kind::Octopus, {1060, 1090}, 1), 6, Threads(2)));
    }

    void carriesLongCascadesAcrossSectionsAndChunks() {
        for (const Size size :
             {Size{131, 33}, Size{300, 150}, Size{1100, 13}, Size{13, 1100}, Size{4200, 5}}) {
            for (const bool upright : {false, true}) {
                QVERIFY(stepsLikePlainWithAnyNeighbours(fuse(size, upright), 2, Threads(2)));
            }
        }
    }

    void matchesPlainOnceWavesHaveFormed() {
        QVERIFY(stepsLikePlain(randomGrid(Kind::Octopus, {530, 100}, 1), 150));
        QVERIFY(stepsLikePlain(randomGrid(Kind::Octopus, {1100, 20}, 1), 150, Threads::Automatic));
    }

    // A cell at 0 gains nine in one step only with all its neighbours' flashes.
    void aCellThatGainsNineDoesNotFlash() {
        for (const int side : {3, 40}) {
            Grid grid(Kind::Octopus, {side, side}, 9);
            grid[{1, 1}] = 0;
            QVERIFY(stepsLikePlain(grid, 1) && stepsLikePlain(grid, 3));
        }
    }

    void aStrideStopsWhereAllFlashOrTheWatchedStateComes() {
        Field field(test::sampleGrid("octopus-example.txt"));
        const Field start = field;
        octopus::Step steps = 0;
        std::uint64_t flashes = 0;
        while (steps < 100) {
            const octopus::Stride stride = field.stride(100 - steps, start);
            steps += stride.steps;
            flashes += stride.flashes;
        }
        QCOMPARE(flashes, 1656);
        const Field atHundred = field;
        const octopus::Stride toSync = field.stride(1000, start);
        QCOMPARE(toSync.steps, 95);
        QCOMPARE(toSync.lastFlashes, 100);
        field = start;
        QCOMPARE(field.stride(1000, atHundred).steps, 100);
    }

    // The small kernel takes several steps at once, and must end amid those wherever it has to.
    void stridesLikePlainToAnyLimitOrWatchedState() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(*rc::gen::element(4, 10));
            const plain::Life life = plain::live(grid, 60);
            const std::size_t last = life.grids.size() - 1;
            const Grid& watched = life.grids[test::pick(1, int(last))];
            Field field(grid);
            for (std::size_t step = 0; step < last;) {
                const auto most = std::size_t(test::pick(1, int(last - step)));
                const octopus::Stride stride = field.stride(most, Field(watched));
                const std::size_t end = step + most;
                std::uint64_t flashes = 0;
                do {
                    flashes += life.flashes[++step];
                } while (step < end && life.flashes[step] != grid.size().area() &&
                         life.grids[step] != watched);
                RC_ASSERT(end - most + stride.steps == step);
                RC_ASSERT(stride.flashes == flashes && stride.lastFlashes == life.flashes[step]);
                RC_ASSERT(field == Field(life.grids[step]));
            }
        }));
    }

    void raisesTwiceWhatTwoOffsetsReach() {
        const auto stepped = [](const char* text, Rules rules) {
            Field field(test::withRules(Grid::fromText(text), rules));
            field.step();
            return field.grid().text();
        };
        QCOMPARE(stepped("90\n00", {Edges::Wrap}), "03\n35\n");
        QCOMPARE(stepped("90\n00", {Edges::Wrap, Neighbours::Four}), "03\n31\n");
        QCOMPARE(stepped("9000", {Edges::Wrap}), "0414\n");
    }

    void keepsLevelsAboveTheThresholdUntilTheyFlash() {
        const Rules low{.threshold = 3};
        const Grid grid = test::withRules(Grid::fromText("7000"), low);
        Field field(grid);
        QCOMPARE(field.grid(), grid);
        QVERIFY(field == Field(grid));
        QVERIFY(field != Field(test::withRules(Grid::fromText("3000"), low)));
        QCOMPARE(field.step(), 1);
        QCOMPARE(field.grid(), test::withRules(Grid::fromText("0211"), low));
    }

    void copiesStepOnTheirOwn() {
        Field field(test::restlessGrid());
        Field other(randomGrid(Kind::Octopus, {70, 9}, 1));
        other.step();
        other = field;
        field.step();
        QVERIFY(other != field);
        other.step();
        QVERIFY(other == field);
    }

    void aCancelledStepChangesNothing() {
        const Grid grid = randomGrid(Kind::Octopus, {1100, 40}, 1);
        Field field(grid, {}, Threads(2));
        std::stop_source source;
        int steps = 0;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            source.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, for (;; ++steps) { field.step({source.get_token()}); });
        field.step();
        Field undisturbed(grid);
        for (; steps >= 0; --steps) {
            undisturbed.step();
        }
        QVERIFY(field == undisturbed);
    }
};

GLOWGRID_TEST(FieldTest)
#include "field_test.moc"
