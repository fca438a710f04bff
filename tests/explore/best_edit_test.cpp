#include "reference/plain_beam.h"
#include "reference/plain_octopus.h"
#include "support/suite.h"
#include "user/user.h"

using namespace glowgrid;
using test::User;

class BestEditTest : public QObject {
    Q_OBJECT

    static int firstSync(const Grid& grid, int limit) {
        plain::Octopuses octopuses(grid);
        int step = 1;
        while (step < limit && octopuses.step() != grid.size().area()) {
            ++step;
        }
        return step;
    }

private slots:
    void findsAndAppliesTheBestOnTheFullSizeExample() {
        const User user;
        user.pick("example.full-field.txt");
        const Grid before = user.document().grid();
        const Entry entry = user.simulation().position().entry;
        user.press("Ctrl+I");
        QVERIFY(user.comesToRead(" more."));
        user.choose("Apply the Best");
        std::uint32_t most = 0;
        for (const auto changes = plain::everyChange(before, entry); const auto& counts : changes.cells()) {
            most = std::max(most, std::ranges::max(counts));
        }
        QVERIFY(most > plain::energized(before, entry));
        QCOMPARE(user.figure("figure1"), QString::number(most));
        user.press("Ctrl+Z");
        QVERIFY(user.document().grid() == before && !user.document().canUndo());
    }

    void pointingPreviewsAndAClickApplies() {
        const User user(Grid(Kind::Beam, {2, 6}));
        user.press("Ctrl+I");
        QVERIFY(user.comesToRead("At (1, 0), mirror \\: 7 lit, 5 more."));
        const auto brightness = [&] {
            return qGray(user.window().grab().toImage().pixel(user.at(Point{0, 4})));
        };
        const int dark = brightness();
        user.hover(user.at(Point{0, 0}));
        QVERIFY(user.reads().contains("as mirror \\: 6 lit, 4 more"));
        QVERIFY(test::eventually([&] { return brightness() > dark + 40; }));
        QVERIFY(!user.document().modified());

        user.click(Point{0, 0});
        QCOMPARE(user.figure("figure1"), "6");
        QCOMPARE(user.document().history().count(), 1);
    }

    void followsTheBrushAndTheEntry() {
        const User user(Grid(Kind::Beam, {2, 6}));
        user.press("Ctrl+I");
        user.click(user.at(user.find<QWidget>("brush1")));
        QVERIFY(user.comesToRead("This brush gains nowhere."));
        user.click(user.at(Entry{Side::Left, 4}));
        QVERIFY(user.comesToRead("At (1, 4), mirror /: 6 lit, 4 more."));
        user.click(Point{0, 4});
        QVERIFY(user.comesToRead("from left:4 now: 5."));

        user.click(user.at(user.find<QWidget>("closePanel")));
        QVERIFY(test::eventually([&] { return !user.view().describe(Point{0, 0}).contains("changed"); }));
        QVERIFY(!user.reads().contains("best single edit"));
    }

    void inspectingEditsNothing() {
        const User user(Grid(Kind::Beam, {2, 6}));
        user.press("Ctrl+I");
        QVERIFY(user.comesToRead("5 more."));
        user.press("I");
        user.click(Point{0, 0});
        QVERIFY(!user.document().modified());
    }

    void octopusesSynchroniseSoonest() {
        const Grid grid = Grid::fromText("5483\n2745\n5264\n6141\n");
        int soonest = 200;
        for (std::size_t index = 0; index < grid.size().area(); ++index) {
            for (Cell level = 0; level < 10; ++level) {
                Grid changed = grid;
                changed.cells()[index] = level;
                soonest = firstSync(changed, soonest);
            }
        }
        QVERIFY(soonest < firstSync(grid, 200));
        const User user(grid);
        user.press("PgDown PgDown Ctrl+I");
        QVERIFY(user.comesToRead(QStringLiteral("in sync at step %1").arg(soonest)));
        user.choose("Apply the Best");
        QCOMPARE(user.figure("part2"), QString::number(soonest));
    }

    void statesItsLimit() {
        const User user(Grid(Kind::Octopus, {65, 64}));
        user.press("Ctrl+I");
        QVERIFY(user.comesToRead("grids of up to"));
    }
};

GLOWGRID_TEST(BestEditTest)
#include "best_edit_test.moc"
