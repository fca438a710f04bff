#include "engines/beam/generators.h"
#include "glowgrid/beam/trace.h"
#include "reference/plain_beam.h"

#include <numeric>

using namespace glowgrid;

class TraceTest : public QObject {
    Q_OBJECT
private slots:
    void givesPart1_data() { test::addAnswerRows(Kind::Beam); }
    void givesPart1() {
        QFETCH(QString, file);
        QFETCH(QJsonObject, answers);
        QCOMPARE(beam::trace(test::sampleGrid(file), {}).energized, answers["part1"].toInt());
    }

    void matchesPlain() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(30);
            const Entry entry = test::pickEntry(grid);
            const beam::Trace trace = beam::trace(grid, entry);
            const plain::Light light = plain::light(grid, entry);
            RC_ASSERT(trace.energized == plain::energized(grid, entry));
            RC_ASSERT(trace.lastTick == light.lastTick);
            RC_ASSERT(trace.firstTick == light.firstTick);
            RC_ASSERT(std::ranges::equal(trace.headings.cells(), light.headings.cells(), {},
                                         &beam::Directions::bits));
        }));
    }

    void staysInsideTheLongestSides() {
        for (const Size size : {Size{maxSide, 3}, Size{3, maxSide}}) {
            for (const double density : {0.0, 0.01}) {
                const Grid grid = randomGrid(Kind::Beam, size, 1, density);
                for (const Side side : {Side::Left, Side::Top, Side::Right, Side::Bottom}) {
                    const Entry entry{side, sideLength(side, size) - 1};
                    QVERIFY(beam::trace(grid, entry).firstTick == plain::light(grid, entry).firstTick);
                }
            }
        }
    }

    void standsWholeAtEachTick() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(12);
            const Entry entry = test::pickEntry(grid);
            const plain::Light light = plain::light(grid, entry);
            beam::Tracer tracer(grid, entry);
            for (beam::Tick tick = 1; tick <= light.lastTick; ++tick) {
                RC_ASSERT(!tracer.finished());
                tracer.advanceTo(tick);
                RC_ASSERT(tracer.litPerTick().back() == std::ranges::count(light.firstTick.cells(), tick));
            }
            RC_ASSERT(tracer.finished());
            tracer.finish();
            RC_ASSERT(tracer.tick() == light.lastTick);
        }));
    }

    void comesBackInWhereEdgesWrap() {
        const beam::Trace trace = beam::trace(test::wrapped(Grid::fromText("./.\n...\n...")), {});
        QCOMPARE(beam::energizedMap(trace.headings), "###\n.#.\n.#.\n");
        QCOMPARE((trace.firstTick[{1, 2}]), 3U);
        for (const Size size : {Size{maxSide, 1}, Size{1, maxSide}}) {
            const Grid grid = test::wrapped(randomGrid(Kind::Beam, size, 1, 0.001));
            for (const Side side : {Side::Left, Side::Top, Side::Right, Side::Bottom}) {
                QVERIFY(beam::trace(grid, {side, 0}).firstTick == plain::light(grid, {side, 0}).firstTick);
            }
        }
    }

    void drawsTheMap() {
        const beam::Trace trace = beam::trace(Grid::fromText(".\\.\n..."), {});
        QCOMPARE(beam::energizedMap(trace.headings), "##.\n.#.\n");
    }

    void refusesAnEntryOutsideTheGrid() {
        const Grid grid(Kind::Beam, {3, 2});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::Tracer(grid, {Side::Left, 2}));
    }

    void refusesAnOctopusGrid() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::trace(Grid::fromText("99"), {}));
    }

    void cancelsAndCarriesOn() {
        const Grid grid = test::busyGrid();
        QVERIFY(test::cancels([&](const Control& control) { beam::trace(grid, {}, control); }));
        beam::Tracer tracer(grid, {});
        QVERIFY(test::cancels([&](const Control& control) { tracer.finish(control); }));
        QCOMPARE(std::reduce(tracer.litPerTick().begin(), tracer.litPerTick().end()), tracer.energized());
        tracer.finish();
        QCOMPARE(tracer.energized(), plain::energized(grid, {}));
    }
};

GLOWGRID_TEST(TraceTest)
#include "trace_test.moc"
