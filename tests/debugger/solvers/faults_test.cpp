#include "debugger/project/languages.h"
#include "debugger/solvers/workshop.h"
#include "glowgrid/core/transform.h"

using namespace glowgrid;
using namespace glowgrid::debug;
using test::Workshop;

class FaultsTest : public QObject {
    Q_OBJECT

    static DebugResult debugged(const Grid& own, const QByteArray& source) {
        const Workshop project;
        project.add("input.txt", Workshop::textOf(own));
        return debugSolver(project.python("rows = read()\n" + source));
    }

    static QStringList ids(const PartResult& part) {
        QStringList all;
        std::ranges::transform(part.failure->likely, std::back_inserter(all), &Mistake::id);
        return all;
    }

private slots:
    void rightSolversWithOddHabitsAgree_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("remarked");
        QTest::newRow("plain") << QByteArray("print(lit(rows), best(rows))") << "agrees agrees" << false;
        QTest::newRow("standard error")
            << QByteArray("print(lit(rows), file=sys.stderr)") << "agrees not-printed" << false;
        QTest::newRow("one size") << QByteArray("print(lit([rows[y] for y in range(20)]))")
                                  << "agrees not-printed" << true;
        QTest::newRow("part 2 to do")
            << QByteArray("print(lit(rows))\nraise NotImplementedError") << "agrees not-printed" << true;
        QTest::newRow("any exit status")
            << QByteArray("print(lit(rows))\nsys.exit(5)") << "agrees not-printed" << true;
    }

    void rightSolversWithOddHabitsAgree() {
        QFETCH(QByteArray, source);
        QFETCH(QString, expected);
        QFETCH(bool, remarked);
        const DebugResult result = debugged(Workshop::ownBeam(), source);
        QCOMPARE(test::verdicts(result), expected);
        QCOMPARE(!result.remarks.isEmpty(), remarked);
    }

    void countingOnALateSyncIsFair() {
        const DebugResult result =
            debugged(Workshop::ownOctopus(),
                     "steps = flashes(rows)\nprint(sum(next(steps) for _ in range(100)))\n"
                     "print(next(i for i, n in enumerate(steps, 101) if n == len(rows) ** 2))");
        QCOMPARE(test::verdicts(result), "agrees agrees");
        QCOMPARE(result.remarks.size(), 1);
    }

    void aPatchDoesNotTakeTheSolversOwnCheckOut() {
        const Workshop project;
        const Grid own = Workshop::ownOctopus();
        project.add("input.txt", Workshop::textOf(own));
        DebugJob job =
            project.python("steps = flashes(read())\ntotal = sum(next(steps) for _ in range(100)) - 1\n"
                           "if total > 0:\n    assert total == " +
                           QByteArray::number(*trueAnswers(own)[Part::One]));
        job.locate = std::chrono::minutes(5);
        const std::optional<FaultLocation> found = debugSolver(job).parts[Part::One].location;
        QVERIFY(found && !found->patch.isEmpty());
        QVERIFY2(!found->patch.contains("-if total") && !found->patch.contains("-    assert total == 1") &&
                     found->where.front().line == 4,
                 found->patch);
    }

    void saysWhenThePartIsAGuess() {
        const DebugResult result = debugged(
            Workshop::ownOctopus(), "steps = flashes(rows)\nprint(sum(next(steps) for _ in range(4)))");
        QCOMPARE(result.verdict, Verdict::Fails);
        QCOMPARE(result.remarks.filter("was taken for part").size(), 1);
    }

    void namesAMistakeInStages() {
        const Grid own = Workshop::ownBeam();
        const DebugResult result =
            debugged(own, "print(lit(rows))\nprint(max(lit(rows, e) for e in entries(rows) if e[3] != -1))");
        QCOMPARE(test::verdicts(result), "agrees wrong");
        const PartResult& part = result.parts[Part::Two];
        QCOMPARE(ids(part).value(0), "side-left-out");
        QCOMPARE(part.failure->likely.front().member, "bottom");
        QVERIFY(part.failure->grid.size().area() <= 16);
        QCOMPARE(part.failure->expected, expectedAnswer(part.failure->grid, Part::Two).answer);
        QVERIFY(part.failure->got < part.failure->expected);
        QCOMPARE(part.failure->focus.entry->side, Side::Bottom);
        QCOMPARE(part.hints.size(), 4);
        QVERIFY2(part.hints[0].text.contains("too low") && !part.hints[0].text.contains("bottom"),
                 qPrintable(part.hints[0].text));
        QCOMPARE(result.own, own);
    }

    void shrinksInContentWhereTheSizeIsFixed() {
        const DebugResult result =
            debugged(Workshop::ownBeam(),
                     "print(lit([rows[y] for y in range(20)], key=lambda beam, splits: beam[:2]))");
        QCOMPARE(test::verdicts(result), "wrong not-printed");
        const Grid& grid = result.parts[Part::One].failure->grid;
        QCOMPARE(grid.size(), Size({20, 20}));
        QVERIFY2(std::ranges::count(grid.cells(), 0) >= 390, grid.text().c_str());
    }

    void keepsTheFixedSizeOfASolverThatIsWrongEverywhere() {
        const DebugResult result = debugged(
            Workshop::ownOctopus(), "cells = ''.join(rows).ljust(100, '0')\n"
                                    "print(total([cells[y:y + 10] for y in range(0, 100, 10)]) + 50)");
        QCOMPARE(test::verdicts(result), "wrong not-printed");
        QCOMPARE(result.parts[Part::One].failure->grid.size(), Size({10, 10}));
    }

    void drawsTheRingThatHoldsIt() {
        const DebugResult result = debugged(
            Workshop::ownBeam(), "print(lit(rows, key=lambda beam, splits: beam[:2] if splits else None))");
        QCOMPARE(test::verdicts(result), "timeout not-printed");
        const Failure& fault = *result.parts[Part::One].failure;
        QVERIFY(fault.grid.size().area() <= 16 && !fault.likely.empty());
        QVERIFY(fault.focus.loop.size() >= 6);
        beam::Ray before = fault.focus.loop.back();
        for (const beam::Ray ray : fault.focus.loop) {
            QCOMPARE(beam::exits(fault.grid.tile(before.at), before.heading), ray.heading);
            QCOMPARE(std::exchange(before, ray).at + offset(ray.heading), ray.at);
        }
    }

    void findsALoopWithNoEmptyTileInSmall() {
        Grid tight = debug::demandingGrid(Kind::Beam, {30, 30}, 41, {});
        stamp(tight, Grid::fromText("|-\n-|"), {0, 0});
        const DebugResult result = debugged(
            tight,
            "def key(beam, splits): return beam if not splits and rows[beam[1]][beam[0]] in '.|-' else None\n"
            "print(lit(rows, key=key))");
        QCOMPARE(test::verdicts(result), "timeout not-printed");
        const Failure& fault = *result.parts[Part::One].failure;
        QVERIFY2(fault.grid.size().area() <= 36, fault.grid.text().c_str());
    }

    void aHangBeforePart1IsNoVerdictOnPart2() {
        QCOMPARE(test::verdicts(
                     debugged(Workshop::ownBeam(), "while ''.join(rows).count('/'): pass\nprint(lit(rows))")),
                 "timeout not-printed");
    }

    void pointsAtNoLoopAmongTheManyOfALargeGrid() {
        const DebugResult result = debugged(
            Workshop::ownBeam(),
            "forgets = sum(c != '.' for row in rows for c in row) > 32\n"
            "print(lit([rows[y] for y in range(20)], key=lambda beam, splits: None if forgets else beam))");
        QCOMPARE(test::verdicts(result), "timeout not-printed");
        const Failure& fault = *result.parts[Part::One].failure;
        QVERIFY(fault.focus.loop.empty() && fault.focus.why.isEmpty());
    }

    void anAnswerBeforeAHangOrACrashCounts() {
        QCOMPARE(test::verdicts(debugged(Workshop::ownOctopus(),
                                         "print(total(rows))\nprint(sync(rows, around=(1, -1)))")),
                 "agrees timeout");
        const DebugResult crash = debugged(Workshop::ownBeam(), "print(lit(rows))\nprint(rows[len(rows)])");
        QCOMPARE(test::verdicts(crash), "agrees crash");
        QVERIFY(crash.parts[Part::Two].failure->standardError.contains("IndexError"));
        QVERIFY(!crash.parts[Part::Two].failure->overflowed);
    }

    void aCrashOnEveryGridIsAVerdict() {
        QCOMPARE(test::verdicts(debugged(Workshop::ownBeam(), "first = rows[0]\nprint(first[len(first)])")),
                 "crash not-printed");
    }

    void tellsAnOverflowFromABadAddress() {
        SKIP_WITHOUT_C(true);
        for (const bool overflows : {true, false}) {
            const Workshop project;
            project.add("input.txt", Workshop::textOf(Workshop::ownBeam()));
            project.add(
                "solve.c",
                QByteArray("#include <stdio.h>\nint down(int n) { return ") +
                    (overflows ? "down(n + 1) + 1" : "*(int*)8") +
                    "; }\nint main() { return getc(fopen(\"input.txt\", \"r\")) > 10 ? down(0) : 0; }");
            const DebugResult result = debugSolver(Workshop::job(usualWay(project.path("solve.c"))));
            QCOMPARE(test::verdicts(result), "crash not-printed");
            QCOMPARE(result.parts[Part::One].failure->overflowed, overflows);
        }
    }

    void aSlowSolverIsNotAHangingOne() {
        const Workshop project;
        const Grid own = Workshop::ownBeam();
        project.add("input.txt", Workshop::textOf(own));
        const QByteArray row = Workshop::textOf(own).split('\n')[3] + Workshop::textOf(own).split('\n')[4];
        DebugJob job = project.python("rows = read()\nwhile ''.join(rows[3:5]).encode().hex() == '" +
                                      row.toHex() + "': pass\nprint(lit(rows))");
        job.longestRun = std::chrono::milliseconds(1900);
        const DebugResult result = debugSolver(job);
        QCOMPARE(test::verdicts(result), "agrees not-printed");
        QVERIFY(result.remarks.value(0).startsWith("On your input it was still running"));
    }

    void keepsTheUsersAnswersToItself() {
        const Grid own = debug::demandingGrid(Kind::Beam, {20, 20}, 13, {});
        const QString answer = QString::number(*expectedAnswer(own, Part::One).answer);
        const DebugResult result =
            debugged(own, "print('I was told', " + answer.toUtf8() + ")\nprint(lit(rows) + 1)");
        const PartResult& part = result.parts[Part::One];
        QCOMPARE(part.hints[0].text, "Part 1 is too high on your input.");
        QVERIFY(part.failure->standardOutput.contains("I was told") &&
                !part.failure->standardOutput.contains(answer));
    }

    void startsAgainWithTheGridThatFailed() {
        const Workshop project;
        const Workshop log;
        project.add("input.txt", Workshop::textOf(Workshop::ownBeam()));
        const DebugResult before =
            debugSolver(project.python("print(lit(read(), key=lambda beam, splits: beam[:2]))"));
        DebugJob job = project.python("open('" + log.path("grids").toUtf8() +
                                      "', 'ab').write(open('input.txt', 'rb').read())\nprint(lit(read()))");
        job.retry = before.retry;
        job.unconfined = true;
        QStringList news;
        QCOMPARE(test::verdicts(debugSolver(
                     job, {}, {{}, [&](const QString& text, const DebugResult&) { news << text; }})),
                 "agrees not-printed");
        QVERIFY(test::contents(log.path("grids")).contains(Workshop::textOf(before.retry->original)));
        QCOMPARE(
            news,
            QStringList(
                "It reads its beam grid from input.txt. Part 1 is the first number at the start of a line."));
    }

    void canBeCancelled() {
        const Workshop project;
        project.add("input.txt", Workshop::textOf(Workshop::ownBeam()));
        std::stop_source stop;
        const DebugListener listener{{}, [&](const QString&, const DebugResult&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, debugSolver(project.python("print(lit(read()))"), {stop.get_token()}, listener));
    }
};

GLOWGRID_TEST(FaultsTest)
#include "faults_test.moc"
