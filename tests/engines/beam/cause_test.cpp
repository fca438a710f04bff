#include "engines/beam/generators.h"
#include "glowgrid/beam/cause.h"
#include "reference/plain_beam.h"

using namespace glowgrid;

class CauseTest : public QObject {
    Q_OBJECT
private slots:
    void pathsAreShortestAndObeyTheOptics() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(12);
            const Entry entry = test::pickEntry(grid);
            const plain::Light light = plain::light(grid, entry);
            for (int i = 0; i < 8; ++i) {
                const Point target = test::pickTile(grid);
                const auto path = beam::shortestPath(grid, entry, target);
                RC_ASSERT(path.size() == light.firstTick[target]);
                if (!path.empty()) {
                    RC_ASSERT((path.front() == beam::Ray{firstTile(entry, grid.size()), entry.heading()}));
                    RC_ASSERT(path.back().at == target);
                }
                const auto broken = [&](beam::Ray from, beam::Ray to) {
                    return !beam::exits(grid.tile(from.at), from.heading).has(to.heading) ||
                           beam::tileAfter(grid, from.at, to.heading) != to.at;
                };
                RC_ASSERT(std::ranges::adjacent_find(path, broken) == path.end());
            }
        }));
    }

    void findsExactlyTheEntriesThatLightATile() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(16);
            const Point target = test::pickTile(grid);
            std::vector<Entry> expected;
            for (int i = 0; i < entryCount(grid.size()); ++i) {
                if (const Entry entry = entryAt(i, grid.size());
                    plain::light(grid, entry).firstTick[target] != 0) {
                    expected.push_back(entry);
                }
            }
            RC_ASSERT(beam::entriesLighting(grid, target) == expected);
        }));
    }

    void nothingLightsATileOutsideTheGrid() {
        const Grid grid(Kind::Beam, {3, 3});
        QVERIFY(beam::shortestPath(grid, {}, {3, 0}).empty());
        QVERIFY(beam::entriesLighting(grid, {0, -1}).empty());
    }

    void cancels() {
        const Grid grid = test::busyGrid();
        QVERIFY(test::cancels([&](const Control& control) {
            beam::shortestPath(grid, {}, {699, 699}, control);
        }));
        QVERIFY(test::cancels([&](const Control& control) {
            beam::entriesLighting(grid, {250, 250}, control);
        }));
    }
};

GLOWGRID_TEST(CauseTest)
#include "cause_test.moc"
