#include "glowgrid/core/hunt.h"
#include "glowgrid/core/random_grid.h"
#include "support/suite.h"

#include <numeric>
#include <thread>

using namespace glowgrid;

class HuntTest : public QObject {
    Q_OBJECT

    static std::uint64_t sumOf(const Grid& grid) {
        return std::accumulate(grid.cells().begin(), grid.cells().end(), std::uint64_t(0));
    }
    static void sample(Hunter& hunter) {
        do {
            const Grid grid = randomGrid(Kind::Octopus, {2, 1}, hunter.random().bits());
            hunter.offer(grid, sumOf(grid) / 4); // Coarse, so that there are ties.
        } while (hunter.tried());
    }

private slots:
    void aSeedGivesOneResult() {
        const Hunt hunt{.size = {2, 1}, .seed = 5, .tries = 3000, .threads = 3};
        const Record first = runHunt(hunt, sample);
        QCOMPARE(first.value, 4U);
        QCOMPARE(sumOf(*first.grid) / 4, 4U);
        QCOMPARE(first.tried, 3003U);
        for (int i = 0; i < 20; ++i) {
            QVERIFY(runHunt(hunt, sample).grid == first.grid);
        }
    }

    void endsWhenItsTimeIsUp() {
        const Record record = runHunt({.size = {2, 1}, .time = std::chrono::milliseconds(20)}, sample);
        QVERIFY(record.grid && record.tried > 0);
    }

    void reportsOnTheCallingThreadAndKeepsTheResultWhenStopped() {
        std::stop_source source;
        Record seen;
        std::thread::id thread;
        const auto watch = [&](const Record& record) {
            if (record.tried > 0) {
                seen = record;
                thread = std::this_thread::get_id();
                source.request_stop();
            }
        };
        const Record record = runHunt({.size = {2, 1}, .watch = watch}, sample, {source.get_token()});
        QVERIFY(thread == std::this_thread::get_id());
        QVERIFY(seen.grid && record.value >= seen.value && record.tried >= seen.tried);
    }

    void oneHunterEndsItForAll() {
        const Record record = runHunt({.size = {1, 1}, .threads = 3}, [](Hunter& hunter) {
            while (hunter.index() != 2) {
                hunter.control().check();
                std::this_thread::yield();
            }
            hunter.endHunt();
        });
        QVERIFY(!record.grid);
    }

    void throwsAHuntersFailure() {
        const auto work = [](Hunter& hunter) {
            hunter.index() == 1 ? throw std::bad_alloc() : sample(hunter);
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, runHunt({.size = {2, 1}, .threads = 2}, work));
    }
};

GLOWGRID_TEST(HuntTest)
#include "hunt_test.moc"
