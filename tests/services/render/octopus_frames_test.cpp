#include "glowgrid/core/random_grid.h"
#include "puzzles/octopus/puzzle.h"
#include "puzzles/octopus/scene.h"
#include "reference/plain_octopus.h"
#include "support/suite.h"

using namespace glowgrid;

class OctopusFramesTest : public QObject {
    Q_OBJECT

private slots:
    void theSceneForLargeGridsIsLikeTheGeneralOne() {
        // The second reuses the memory of the first, and the last is shared between threads.
        Recycler<std::vector<render::Overview>> small;
        Recycler<std::vector<render::Overview>> large;
        for (const std::uint8_t threshold : {9, 4, 1, 8}) {
            const bool isLarge = threshold == 8;
            Grid grid = randomGrid(Kind::Octopus, isLarge ? Size{2051, 2049} : Size{67, 42}, threshold);
            grid.setRules({.threshold = threshold});
            const octopus::Moment moment = octopus::History(grid).at(12);
            const render::Scene quick =
                render::steppedScene(std::make_shared<Grid>(moment.levels), isLarge ? large : small, {});
            const render::Scene general = render::levelScene(moment, {}, render::OctopusColour::Level, {});
            for (int x = 0; x < grid.width(); ++x) {
                QCOMPARE(quick.state({x, 0}), general.state({x, 0}));
            }
            QCOMPARE(quick.overview->size(), general.overview->size());
            for (std::size_t level = 0; level < quick.overview->size(); ++level) {
                const auto& [shades, tints] = (*quick.overview)[level];
                QCOMPARE(tints, (*general.overview)[level].tints);
                QVERIFY(std::ranges::equal(shades.cells(), (*general.overview)[level].shades.cells(),
                                           [](int a, int b) { return std::abs(a - b) <= 1; }));
            }
        }
    }

    void lookingAheadChangesNoFrameAndLeavesTheNextNothingToDo() {
        const Grid grid = randomGrid(Kind::Octopus, {520, 510}, 1);
        const auto eager = makeOctopusDriver(grid);
        const auto plain = makeOctopusDriver(grid);
        for (const Time step : {0, 1, 2, 3, 2, 1, 0, 1, 5, 4, 5, 6}) {
            const Frame frame = eager->frame({step}, {});
            const Frame expected = plain->frame({step}, {});
            QCOMPARE(*frame.scene.looks, *expected.scene.looks);
            QCOMPARE(frame.caption, expected.caption);
            eager->lookAhead({});
        }
        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(eager->frame({7}, {stopped.get_token()}).time, 7);
        QVERIFY_THROWS_EXCEPTION(Cancelled, plain->frame({7}, {stopped.get_token()}));
    }

    void aFrameThatIsStillHeldKeepsItsMemory() {
        const Grid grid = randomGrid(Kind::Octopus, {1030, 1025}, 1);
        const auto driver = makeOctopusDriver(grid);
        const Frame held = driver->frame({1}, {});
        const Plane<render::Shade> shades = held.scene.overview->front().shades;
        plain::Octopuses expected(grid);
        expected.step();
        const Grid first = expected.grid();
        for (Time step = 2; step < 6; ++step) {
            expected.step();
            QVERIFY(*driver->frame({step}, {}).scene.looks == expected.grid());
        }
        QVERIFY(*held.scene.looks == first && held.scene.overview->front().shades == shades);
    }

    void whyNamesTheThreshold() {
        Grid grid = Grid::fromText("300");
        grid.setRules({.threshold = 3});
        const auto driver = makeOctopusDriver(grid);
        const auto lastWordOn = [&](Point cell) {
            return driver->frame({.time = 1, .inspected = cell}, {}).explanation->sentences.back();
        };
        QVERIFY(lastWordOn({0, 0}).contains("is above 3"));
        QVERIFY(lastWordOn({1, 0}).contains("not above 3"));
    }
};

GLOWGRID_TEST(OctopusFramesTest)
#include "octopus_frames_test.moc"
