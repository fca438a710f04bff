#include "engines/beam/generators.h"
#include "reference/plain_beam.h"
#include "reference/plain_octopus.h"
#include "state/simulation/controller.h"

using namespace glowgrid;

class ControllerTest : public QObject {
    Q_OBJECT

    static bool settles(const Controller& controller) {
        return QTest::qWaitFor([&] { return controller.settled() && !controller.busy(); }, 60'000);
    }

private slots:
    void neverDeliversAFrameOfAnOlderGridOrEntry() {
        QVERIFY(rc::check([] {
            Document document(test::pickBeamGrid(40), {});
            Controller controller;
            int stale = 0;
            connect(&controller, &Controller::frameChanged, [&] {
                const std::uint32_t truth = plain::energized(document.grid(), controller.position().entry);
                stale += controller.frame() && controller.frame()->figures[0].number != truth ? 1 : 0;
            });
            controller.setDocument(&document, {.time = theEnd});
            for (int change = 0; change < 20; ++change) {
                change % 2 == 0
                    ? controller.fire(test::pickEntry(document.grid()))
                    : document.setCell("Draw", test::pickTile(document.grid()), Cell(test::pick(0, 4)));
                std::this_thread::sleep_for(std::chrono::microseconds(test::pick(0, 200)));
                QCoreApplication::processEvents();
            }
            RC_ASSERT(settles(controller));
            RC_ASSERT(stale == 0);
            RC_ASSERT(controller.answers()->scores->counts == plain::scores(document.grid()));
        }));
    }

    void theTimelineReachesTheAnswerAndKeepsWhatWasVisited() {
        Document document(test::sampleGrid("octopus-example.txt"), {});
        Controller controller;
        controller.setDocument(&document, {.time = 130});
        QVERIFY(settles(controller));
        QVERIFY(controller.frame()->chart->last >= 195);
        controller.seek(1000);
        controller.seek(1);
        QVERIFY(settles(controller));
        QCOMPARE(controller.frame()->chart->last, 1000U);
        controller.reset();
        QVERIFY(settles(controller));
        QVERIFY(controller.frame()->chart->last < 300);
    }

    void quickStepsAllCountAndLeaveTheDocumentAlone() {
        QVERIFY(rc::check([] {
            const Grid grid = randomGrid(Kind::Octopus, test::pickSize(4), test::pickSeed());
            Document document(grid, {});
            Controller controller;
            controller.setDocument(&document, {});
            int step = 0;
            for (int move = test::pick(1, 30); move > 0; --move) {
                const bool forward = test::pick(0, 2) > 0;
                controller.move(forward ? Move::Forward : Move::Back);
                step = std::max(0, step + (forward ? 1 : -1));
            }
            plain::Octopuses expected(grid);
            for (int i = 0; i < step; ++i) {
                expected.step();
            }
            RC_ASSERT(settles(controller));
            RC_ASSERT(document.shown() == expected.grid());
            RC_ASSERT(document.grid() == grid && !document.modified());
        }));
    }
};

GLOWGRID_TEST(ControllerTest)
#include "controller_test.moc"
