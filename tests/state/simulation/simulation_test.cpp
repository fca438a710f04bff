#include "engines/beam/generators.h"
#include "reference/plain_beam.h"
#include "reference/plain_octopus.h"
#include "state/tab/tab.h"

using namespace glowgrid;

class SimulationTest : public QObject {
    Q_OBJECT

    static bool settles(const Simulation& simulation) {
        return QTest::qWaitFor([&] { return simulation.settled() && !simulation.busy(); }, 60'000);
    }

private slots:
    void neverDeliversAFrameOfAnOlderGridOrEntry() {
        QVERIFY(rc::check([] {
            Tab tab(test::pickBeamGrid(40), {});
            Simulation& simulation = tab.simulation;
            int stale = 0;
            connect(&simulation, &Simulation::frameChanged, [&] {
                const std::uint32_t truth =
                    plain::energized(tab.document.grid(), simulation.position().entry);
                stale += simulation.frame() && simulation.frame()->figures[0].number != truth ? 1 : 0;
            });
            simulation.setPresence(Simulation::Presence::Shown);
            for (int change = 0; change < 20; ++change) {
                change % 2 == 0
                    ? simulation.fire(test::pickEntry(tab.document.grid()))
                    : tab.model.setCell("Draw", test::pickTile(tab.document.grid()), Cell(test::pick(0, 4)));
                std::this_thread::sleep_for(std::chrono::microseconds(test::pick(0, 200)));
                QCoreApplication::processEvents();
            }
            RC_ASSERT(settles(simulation));
            RC_ASSERT(stale == 0);
            RC_ASSERT(simulation.results()->scores->counts == plain::scores(tab.document.grid()));
        }));
    }

    void theTimelineReachesTheAnswerAndKeepsWhatWasVisited() {
        Tab tab(test::sampleGrid("octopus-example.txt"), {});
        Simulation& simulation = tab.simulation;
        simulation.seek(130);
        simulation.setPresence(Simulation::Presence::Shown);
        QVERIFY(settles(simulation));
        QVERIFY(simulation.frame()->chart->last >= 195);
        simulation.seek(1000);
        simulation.seek(1);
        QVERIFY(settles(simulation));
        QCOMPARE(simulation.frame()->chart->last, 1000U);
        simulation.reset();
        QVERIFY(settles(simulation));
        QVERIFY(simulation.frame()->chart->last < 300);
    }

    void quickStepsAllCountAndLeaveTheDocumentAlone() {
        QVERIFY(rc::check([] {
            const Grid grid = randomGrid(Kind::Octopus, test::pickSize(4), test::pickSeed());
            Tab tab(grid, {});
            Simulation& simulation = tab.simulation;
            simulation.setPresence(Simulation::Presence::Shown);
            int step = 0;
            for (int move = test::pick(1, 30); move > 0; --move) {
                const bool forward = test::pick(0, 2) > 0;
                simulation.move(forward ? Move::Forward : Move::Back);
                step = std::max(0, step + (forward ? 1 : -1));
            }
            plain::Octopuses expected(grid);
            for (int i = 0; i < step; ++i) {
                expected.step();
            }
            RC_ASSERT(settles(simulation));
            RC_ASSERT(tab.model.cells() == expected.grid());
            RC_ASSERT(tab.document.grid() == grid && !tab.document.modified());
        }));
    }
};

GLOWGRID_TEST(SimulationTest)
#include "simulation_test.moc"
