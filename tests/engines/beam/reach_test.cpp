#include "engines/beam/generators.h"
#include "glowgrid/beam/reach.h"
#include "reference/plain_beam.h"

using namespace glowgrid;

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void countsLikeOneSearchForEachEntry() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(24);
            Plane<std::uint16_t> expected(grid.size());
            for (int entry = 0; entry < entryCount(grid.size()); ++entry) {
                const plain::Light light = plain::light(grid, entryAt(entry, grid.size()));
                for (std::size_t tile = 0; tile < grid.cells().size(); ++tile) {
                    expected.cells()[tile] += light.headings.cells()[tile] != 0 ? 1 : 0;
                }
            }
            RC_ASSERT(beam::entriesPerTile(grid) == expected);
        }));
    }
};

GLOWGRID_TEST(ReachTest)
#include "reach_test.moc"
