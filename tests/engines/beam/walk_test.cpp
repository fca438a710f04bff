#include "engines/beam/generators.h"
#include "glowgrid/beam/walk.h"
#include "reference/plain_beam.h"

#include <deque>

using namespace glowgrid;
using beam::Walk;

class WalkTest : public QObject {
    Q_OBJECT
private slots:
    void endsWithWhatPlainLights() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(20);
            const Entry entry = test::pickEntry(grid);
            const auto order = Walk::Order(test::pick(0, 1));
            const Walk walk(grid, entry, order);
            const plain::Light light = plain::light(grid, entry);
            const auto visits = walk.visits(walk.lastStep(), grid.bounds());
            RC_ASSERT(walk.complete());
            RC_ASSERT(walk.totals(walk.lastStep()).energized == plain::energized(grid, entry));
            for (std::size_t i = 0; i < grid.size().area(); ++i) {
                const auto [headings, distance] = visits.cells()[i];
                const beam::Tick tick = light.firstTick.cells()[i];
                RC_ASSERT(headings.bits() == light.headings.cells()[i]);
                RC_ASSERT((order == Walk::Order::BreadthFirst ? distance == tick : distance >= tick));
            }
        }));
    }

    void everyStepFollowsFromTheOneBefore() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(8);
            const Entry entry = test::pickEntry(grid);
            const Walk walk(grid, entry, Walk::Order(test::pick(0, 1)));
            std::deque<beam::Ray> waiting{beam::firstRay(grid, entry)};
            for (Walk::Step step = 1; step <= walk.lastStep(); ++step) {
                RC_ASSERT(std::ranges::equal(walk.waiting(step - 1), waiting, {}, &Walk::Beam::ray));
                const auto [at, heading] = waiting.front();
                const Walk::Pop pop = walk.pop(step);
                RC_ASSERT(pop.beam.ray == waiting.front());
                waiting.pop_front();
                const bool seen =
                    walk.visits(step - 1, Rect::of({1, 1}, at)).cells()[0].headings.has(heading);
                RC_ASSERT((pop.fate == Walk::Fate::AlreadySeen) == seen);
                RC_ASSERT((pop.fate == Walk::Fate::Outside) == !grid.contains(at));
                for (const Direction way : allDirections) {
                    if (pop.pushed.has(way)) {
                        waiting.insert(walk.order() == Walk::Order::DepthFirst ? waiting.begin()
                                                                               : waiting.end(),
                                       {beam::tileAfter(grid, at, way), way});
                    }
                }
            }
            RC_ASSERT(waiting.empty());
        }));
    }

    void findsWhereALoopCloses() {
        // In from the top, and once round the ring each way.
        const Walk walk(Grid::fromText("/-\\\n\\./"), {Side::Top, 1}, Walk::Order::DepthFirst);
        QCOMPARE(walk.waiting(1, 1).size(), 1U);
        QCOMPARE(walk.nextAfter(0, Walk::Fate::AlreadySeen), std::optional<Walk::Step>(8));
        QCOMPARE(walk.pop(8).visitedAt, 2U);
        QCOMPARE(walk.totals(walk.lastStep()).alreadySeen, 2U);
        QCOMPARE(walk.totals(walk.lastStep()).visited, 13U);
        QVERIFY(!walk.nextAfter(0, Walk::Fate::Outside));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, walk.pop(0));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, walk.visits(walk.lastStep() + 1, {}));
    }

    void stopsAtItsLimit() {
        const Grid grid = test::wrapped(randomGrid(Kind::Beam, {1200, 1200}, 1));
        const Walk walk(grid, {}, Walk::Order::BreadthFirst);
        QCOMPARE(walk.lastStep(), Walk::maxSteps);
        QVERIFY(!walk.complete());
        QCOMPARE(walk.waiting(walk.lastStep()).size(), walk.totals(walk.lastStep()).waiting);
        QVERIFY(test::cancels([&](const Control& control) { Walk(grid, {}, walk.order(), control); }));
    }
};

GLOWGRID_TEST(WalkTest)
#include "walk_test.moc"
