#include "glowgrid/core/random_grid.h"
#include "reference/plain_beam.h"
#include "reference/plain_octopus.h"
#include "services/puzzle/what_if.h"
#include "support/suite.h"
#include "user/user.h"

using namespace glowgrid;
using test::User;

class SideBySideTest : public QObject {
    Q_OBJECT

    static Page& side(const User& user, int index) { return *user.workspace().pages().at(index); }
    static QPoint on(const User& user, int index, Point cell) {
        const GridView& view = side(user, index).view();
        user.at(view);
        return user.at(*view.viewport(), view.camera().centreOf(cell).toPoint());
    }
    static bool bothComeTo(const User& user, Time left, Time right) {
        const auto standsAt = [&](int index, Time time) {
            const Simulation& simulation = side(user, index).simulation();
            return simulation.settled() && simulation.frame()->time == time;
        };
        return test::eventually([&] { return standsAt(0, left) && standsAt(1, right); });
    }

private slots:
    void showsWhereFourAndEightNeighboursFirstDiffer() {
        const User user(Grid::fromText("1111\n1171\n1111\n1111\n"));
        user.pick("beside.octopus.neighbours=4");
        user.press("D");
        QVERIFY(bothComeTo(user, 3, 3));
        QVERIFY(user.comesToRead("They part in step 3, at (1, 0). Cells that differ now: 4."));
        QVERIFY(user.reads().contains("The puzzle's rules · grid.txt"));
        QVERIFY(user.reads().contains("Four neighbours · Copy of grid.txt"));
        for (const int index : {0, 1}) {
            QVERIFY(side(user, index).view().isVisible());
            QVERIFY(side(user, index).view().describe(Point{3, 2}).contains("differs"));
            QVERIFY(!side(user, index).view().describe(Point{2, 2}).contains("differs"));
        }
        user.press("PgUp");
        QVERIFY(bothComeTo(user, 2, 2));
        QVERIFY(user.comesToRead("differ now: 0."));
    }

    void eitherSideIsEditedAndUndone() {
        const User user(Grid(Kind::Beam, {5, 3}));
        user.press("Shift+D");
        QVERIFY(user.comesToRead("They never part."));
        user.drag(on(user, 0, {2, 0}), on(user, 0, {3, 0}));
        QVERIFY(user.comesToRead("They part in tick 4, at (3, 0)."));
        QCOMPARE(&user.page(), &side(user, 0));
        QCOMPARE(user.grid(), "..//.\n.....\n.....\n");
        user.click(on(user, 1, {1, 0}));
        QVERIFY(user.comesToRead("They part in tick 3, at (2, 0)."));
        QCOMPARE(user.grid(), "./...\n.....\n.....\n");
        user.press("Ctrl+Z");
        QVERIFY(user.comesToRead("They part in tick 4"));
        QVERIFY(side(user, 0).document().modified() && !side(user, 1).document().modified());
    }

    void theLongerBeamLeadsPastTheEndOfTheShorter() {
        const User user(Grid::fromText("/.\n..\n..\n..\n"));
        user.pick("beside.beam.edges=wrap");
        user.settle();
        user.click(on(user, 0, {1, 3}), {}, Qt::MiddleButton);
        QVERIFY(test::eventually([&] { return &user.page() == &side(user, 0); }));
        user.settle();
        user.press("D");
        QVERIFY(bothComeTo(user, 1, 2));

        user.click(on(user, 0, {1, 3}), {}, Qt::MiddleButton);
        QVERIFY(test::eventually([&] { return &user.page() == &side(user, 0); }));
        user.settle();
        user.press("Space");
        QVERIFY(
            test::eventually([&] { return &user.page() == &side(user, 1) && !user.simulation().playing(); }));
        QVERIFY(user.simulation().frame()->atEnd);
    }

    void cameraAndEntryAreLinked() {
        const User user(test::sampleGrid("beam-110.txt"));
        user.pick("besideCell");
        QVERIFY((side(user, 0).document().grid()[{0, 0}] != side(user, 1).document().grid()[{0, 0}]));
        user.click(user.at(Entry{Side::Top, 40}));
        const Entry fired = user.simulation().position().entry;
        QVERIFY(fired.side == Side::Top);
        QVERIFY(test::eventually([&] { return side(user, 0).simulation().position().entry == fired; }));

        user.scroll(on(user, 0, {80, 80}), 8, Qt::ControlModifier);
        const Rect zoomed = side(user, 0).view().camera().visibleCells();
        user.drag(on(user, 1, {80, 80}), on(user, 1, {84, 80}), Qt::MiddleButton);
        const Rect panned = side(user, 0).view().camera().visibleCells();
        QVERIFY(zoomed.width < 55 && panned.x < zoomed.x - 2);
        QVERIFY(std::abs(panned.x - side(user, 1).view().camera().visibleCells().x) <= 1);
    }

    void playingMovesBoth() {
        const User user(test::sampleGrid("octopus-example.txt"));
        user.pick("beside.octopus.edges=wrap");
        user.press("F8 F8 Space");
        QVERIFY(test::eventually([&] { return side(user, 0).simulation().position().time > 3; }));
        user.press("Space");
        user.settle();
        QVERIFY(bothComeTo(user, user.simulation().position().time, user.simulation().position().time));
        QVERIFY(!side(user, 0).simulation().playing());
    }

    void endsWithEitherTab_data() {
        QTest::addColumn<int>("closed");
        QTest::newRow("left") << 0;
        QTest::newRow("right") << 1;
    }
    void endsWithEitherTab() {
        QFETCH(int, closed);
        const User user(test::sampleGrid("octopus-example.txt"));
        user.press("Shift+D Space");
        user.window().findChildren<QAbstractButton*>("closeTab").at(closed)->click();
        user.catchUp();
        QCOMPARE(user.tabCount(), 1U);
        QVERIFY(user.view().isVisible() && !user.reads().contains("They"));
        user.press("Ctrl+Home PgDown");
        QCOMPARE(user.figure("figure1"), "1");
    }

    void outlivesAVisitToAThirdTabButNotAResize() {
        User user(Grid(Kind::Beam, {5, 3}));
        user.dropFile(user.write("same.txt", ".\\...\n.....\n.....\n"));
        user.dropFile(user.write("other.txt", "12\n34\n"));
        user.press("Ctrl+Tab");
        user.expectDialog([&] { user.press("Return"); });
        user.pick("besideTab");
        QVERIFY(user.comesToRead("They part in tick 3"));
        user.press("Ctrl+Shift+Tab");
        QVERIFY(side(user, 1).simulation().presence() != Simulation::Presence::Shown);
        user.press("Ctrl+Tab");
        QVERIFY(side(user, 1).view().isVisible());
        user.press("Z");
        QVERIFY(user.comesToRead("side by side has ended"));
        QVERIFY(!side(user, 1).view().isVisible());
    }

    void saysWhyTwoGridsDoNotMatch() {
        const User user(Grid(Kind::Beam, {5, 3}));
        user.dropFile(user.write("small.txt", "./\n..\n"));
        user.pick("besideTab");
        QVERIFY(user.reads().contains("Only grids of one size"));
        user.press("Ctrl+W");
        user.dropFile(user.write("levels.txt", "12345\n12345\n12345\n"));
        user.pick("besideTab");
        QVERIFY(user.reads().contains("Only grids of one puzzle"));
    }

    void octopusesPartWhereThePlainEngineSays() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Grid left = randomGrid(Kind::Octopus, {1 + int(seed % 4), 3}, seed, 0.4);
            Grid right = left;
            right.setRules({.neighbours = Neighbours::Four});
            const Parting found = whatIfOf(puzzleOf(left)).findParting(left, right, {}, {});
            std::array sides{plain::Octopuses(left), plain::Octopuses(right)};
            Time first = 0;
            for (Time step = 1; step <= 300 && first == 0; ++step) {
                sides[0].step();
                sides[1].step();
                first = sides[0].grid().text() != sides[1].grid().text() ? step : 0;
            }
            QCOMPARE(found.time, first);
            QCOMPARE(found.outcome, first > 0 ? Parting::Outcome::Parts : Parting::Outcome::Never);
        }
    }
};

GLOWGRID_TEST(SideBySideTest)
#include "side_by_side_test.moc"
