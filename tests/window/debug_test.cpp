#include "reference/plain_beam.h"
#include "support/suite.h"
#include "user/user.h"
#include "window/widgets/progress_strip.h"

#include <QClipboard>
#include <QPlainTextEdit>

using namespace glowgrid;
using test::User;

class DebugPanelTest : public QObject {
    Q_OBJECT

    static void check(const User& user, const QString& fault) {
        user.press("F4");
        user.type("\"" SAMPLE_SOLVER_PROGRAM "\" 1 " + fault);
        user.press("Return");
    }

private slots:
    void followsAWatchedOutputFile() {
        User user(Grid::fromText("..\\\n...\n...\n"));
        user.press("F2");
        user.expectFileDialog(user.write("out.txt", "###\n...\n#..\n"));
        user.click(user.at(user.find<QWidget>("open")));
        QVERIFY(user.comesToRead("2 missing from yours"));
        QVERIFY(user.reads().contains("1 extra in yours"));
        QVERIFY((user.view().cursor() == Point{2, 1}));
        user.settle();
        QVERIFY(user.view().describe(Point{0, 2}).contains("extra in your output"));

        user.write("out.txt", "###\n..#\n..#\n");
        QVERIFY(test::eventually([&] { return !user.reads().contains("missing from yours"); }));
        QVERIFY(!user.view().differences());
    }

    void jumpsToTheFirstWrongStep() {
        const User user(Grid::fromText("81\n11\n"));
        QApplication::clipboard()->setText("After step 1:\n92\n22\n\nAfter step 2:\n04\n43\n");
        user.press("F2");
        user.click(user.at(user.find<QWidget>("paste")));
        QVERIFY(user.comesToRead("1 at another level in yours"));
        QCOMPARE(user.figure("figure1"), "2");
        QVERIFY((user.view().differences()->first == Point{1, 1}));
    }

    void namesTheMistakeBehindANumber() {
        const User user(test::sampleGrid("octopus-example.txt"));
        user.press("F3 Shift+Tab Down Tab");
        user.type("194");
        user.press("Return");
        QVERIFY(user.comesToRead("counted from 0"));
        user.choose("Open It");
        QVERIFY(test::eventually([&] { return user.tabCount() == 2; }));
    }

    void opensAShrunkGridThatTheSolverGetsWrong() {
        const User user(test::sampleGrid("beam-110.txt"));
        check(user, "one-turn");
        QVERIFY(test::eventually([&] { return user.tabCount() == 2; }));
        const Grid& grid = user.document().grid();
        QVERIFY(std::ssize(grid.cells()) - std::ranges::count(grid.cells(), 0) <= 6);
        QVERIFY(user.reads().contains(QStringLiteral("expected %1, got").arg(plain::energized(grid, {}))));

        // The verdict stays with the grid that was checked, and goes when that changes.
        QVERIFY(!user.reads().contains("On your input"));
        user.press("Ctrl+Tab");
        QVERIFY(user.reads().contains("On your input the answer is 8502"));
        user.press("F6 X");
        QVERIFY(!user.reads().contains("On your input"));
    }

    void aSolverThatNeverAnswersOpensNoGrid() {
        const User user(test::sampleGrid("beam-ring.txt"));
        user.press("F4");
        user.type("cat input.txt");
        user.press("Return");
        QVERIFY(user.comesToRead("no answer on any grid"));
        QTest::qWait(100);
        QCOMPARE(user.tabCount(), 1U);
    }

    void takesPartOnesOutputForWhatItIs() {
        const User user(Grid::fromText("...\n...\n"));
        user.click(user.at(Entry{Side::Top, 2}));
        QApplication::clipboard()->setText("###\n...\n");
        user.press("F2 Space");
        QVERIFY(user.comesToRead("matches the beam from left:0"));
        user.click(user.at(Entry{Side::Top, 1}));
        QVERIFY(user.comesToRead("differs from the beam from top:1"));
    }

    void showsAPart2FaultFromTheBestEntry() {
        const User user(test::sampleGrid("beam-ring.txt"));
        user.press("F4 Tab Tab Tab Down F4");
        user.type("\"" SAMPLE_SOLVER_PROGRAM "\" 2 no-bottom");
        user.press("Return");
        QVERIFY(test::eventually([&] { return user.tabCount() == 2; }));
        QCOMPARE(user.figure("figure1"), user.figure("part2"));
        QVERIFY(user.simulation().frame()->entry->side == Side::Bottom);
    }

    void comparesWhatAFailingSolverPrinted() {
        const User user(Grid::fromText("..\n..\n"));
        user.press("F4");
        user.type("sh -c \"sed 's/././g'; echo 0\"");
        user.press("Return");
        QVERIFY(test::eventually([&] { return user.tabCount() == 2; }));
        user.press("Ctrl+Tab");
        user.choose("Compare What It Printed");
        QVERIFY(user.comesToRead("missing from yours"));
    }

    void reportsACorrectSolverAsAgreeing() {
        const User user(test::sampleGrid("beam-ring.txt"));
        check(user, "none");
        QVERIFY(user.comesToRead("agree"));
        QCOMPARE(user.tabCount(), 1U);
    }

    void showsStandardErrorAsPlainText() {
        const User user(test::sampleGrid("beam-ring.txt"));
        check(user, "crash");
        QVERIFY(user.comesToRead("Standard error"));
        QCOMPARE(user.find<QPlainTextEdit>().toPlainText().trimmed(), "KeyError: <north>");
    }

    void cancelsAHungSolver() {
        const User user(test::sampleGrid("beam-110.txt"));
        user.settle();
        check(user, "hang");
        const auto* strip = user.find<QWidget>("ProgramPage").findChild<ProgressStrip*>();
        QVERIFY(test::eventually([&] { return strip->isVisible(); }));
        user.click(user.at(*strip->findChild<QWidget*>("cancel")));
        QVERIFY(user.reads().contains("Cancelled."));

        user.press("F4 Return");
        QVERIFY(test::eventually([&] { return strip->isVisible(); }));
        user.press("Esc");
        QVERIFY(user.comesToRead("Cancelled."));
    }
};

GLOWGRID_TEST(DebugPanelTest)
#include "debug_test.moc"
