#include "engines/beam/generators.h"
#include "glowgrid/beam/reach.h"
#include "glowgrid/beam/run_count.h"
#include "reference/beam_families.h"
#include "reference/plain_beam.h"

using namespace glowgrid;

class ReachTest : public QObject {
    Q_OBJECT

    static Plane<std::uint16_t> plainly(const Grid& grid) {
        Plane<std::uint16_t> counts(grid.size());
        for (int entry = 0; entry < entryCount(grid.size()); ++entry) {
            const plain::Light light = plain::light(grid, entryAt(entry, grid.size()));
            for (std::size_t tile = 0; tile < grid.cells().size(); ++tile) {
                counts.cells()[tile] += light.headings.cells()[tile] != 0 ? 1 : 0;
            }
        }
        return counts;
    }

private slots:
    void countsLikeOneSearchForEachEntry() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickBeamGrid(24);
            const Plane<std::uint16_t> expected = plainly(grid);
            RC_ASSERT(beam::entriesPerTile(grid) == expected);
            RC_ASSERT(
                bool(beam::countByTileWithRuns(beam::buildCircuit(grid, {}), SIZE_MAX, {}) == expected));
        }));
    }

    void countsTheHardGridsAlike() {
        for (const test::BeamFamily& family : test::beamFamilies()) {
            const Grid grid = family.make({70, 60}, 1);
            QVERIFY2(beam::entriesPerTile(grid) == plainly(grid), family.name);
        }
    }
};

GLOWGRID_TEST(ReachTest)
#include "reach_test.moc"
