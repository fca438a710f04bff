#include "debugger/grids/shrink.h"
#include "debugger/grids/small_grids.h"
#include "debugger/judge/check.h"
#include "glowgrid/beam/trace.h"
#include "services/io/error.h"
#include "support/systems.h"

#include <QTemporaryDir>

using namespace glowgrid;
using namespace glowgrid::debug;

class CheckTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    CheckJob sample(const char* fault, const GridChoice& grids = {}) const {
        return {.how = {folder_.path(), {SAMPLE_SOLVER_PROGRAM, QString::number(int(grids.part)), fault}},
                .grids = grids,
                .unconfined = test::unconfined};
    }

    CheckJob withInput(const char* fault) const {
        CheckJob job = sample(fault);
        job.input = test::sampleGrid("beam-110.txt");
        return job;
    }

    static QString likelyIds(const CheckResult& result) {
        QStringList ids;
        std::ranges::transform(result.part.failure->likely, std::back_inserter(ids), &Mistake::id);
        return ids.join(u' ');
    }

private slots:
    void rightSolversAgree() {
        for (const Kind kind : {Kind::Beam, Kind::Octopus}) {
            for (const Part part : {Part::One, Part::Two}) {
                QStringList told;
                const CheckResult result = check(
                    sample("none", {.kind = kind, .part = part, .shape = Shape::Any, .randomGrids = 12}), {},
                    [&](const QString& activity) { told << activity; });
                QCOMPARE(result.part.verdict, PartVerdict::Agrees);
                QVERIFY(result.runs > 12 && !told.filter("edge cases").isEmpty() &&
                        told.last().contains("random grids"));
            }
        }
    }

    void shrinksAFaultThatIsOnNoList() {
        const CheckResult result = check(withInput("one-turn"));
        QCOMPARE(result.part.verdict, PartVerdict::Wrong);
        const Failure& failure = *result.part.failure;
        QVERIFY(result.summary.contains("On your input the answer is"));
        QVERIFY2(failure.minimal && filledCells(failure.grid) <= 6, failure.grid.text().c_str());
        QCOMPARE(failure.grid.width(), failure.grid.height());
        QCOMPARE(failure.expected, expectedAnswer(failure.grid, Part::One).answer);
        QVERIFY(failure.got && failure.got != failure.expected);
        QCOMPARE(failure.standardOutput, QString("Answer: %1\n").arg(*failure.got));
        QCOMPARE(likelyIds(result), "");
    }

    void namesNoMistakeThatOnlyFitsTinyGrids() {
        const CheckResult result = check(sample("one-turn"));
        QCOMPARE(result.part.verdict, PartVerdict::Wrong);
        QCOMPARE(likelyIds(result), "");
    }

    void namesAKnownMistake() {
        QCOMPARE(likelyIds(check(sample("no-direction"))), "visited-without-direction");
        QCOMPARE(likelyIds(check(sample("no-bottom", {.part = Part::Two}))),
                 "side-left-out side-starts-outside");
        QCOMPARE(likelyIds(check(sample("99-steps", {Kind::Octopus}))), "99-steps");
        const CheckResult result = check(sample("from-zero", {Kind::Octopus, Part::Two}));
        QCOMPARE(likelyIds(result), "counted-from-zero");
        QCOMPARE(result.part.failure->grid.size(), (Size{10, 10}));
    }

    void namesAMistakeThatDependsOnTheOrderOfBeams() {
        CheckJob job = withInput("key");
        // The size is that of a finished shrink, however slow the machine.
        job.shrinkLimit = std::chrono::minutes(4);
        const CheckResult result = check(job);
        QCOMPARE(likelyIds(result), "key-runs-together");
        QVERIFY2(filledCells(result.part.failure->grid) <= 8, result.part.failure->grid.text().c_str());
    }

    void shrinksALoopWhicheverLimitEndsIt() {
        CheckJob floodsOrHangs = withInput("runaway");
        floodsOrHangs.timeLimit = std::chrono::milliseconds(300);
        QCOMPARE(check(floodsOrHangs).part.failure->grid.size(), (Size{1, 1}));
    }

    void findsAFaultOfLargeGrids() {
        CheckJob job = sample("byte", {.randomGrids = 6});
        job.shrinkLimit = {};
        const CheckResult result = check(job);
        QCOMPARE(result.part.verdict, PartVerdict::Wrong);
        QVERIFY(result.part.failure->expected > 255 && !result.part.failure->minimal);
    }

    void reportsCrashesHangsAndSilence() {
        const CheckResult crash = check(sample("crash"));
        QCOMPARE(crash.part.verdict, PartVerdict::Crash);
        QCOMPARE(crash.part.failure->standardError, "KeyError: <north>\n");
        QVERIFY(crash.summary.contains("KeyError") && filledCells(crash.part.failure->grid) <= 6);

        CheckJob hangs = sample("hang");
        hangs.timeLimit = std::chrono::seconds(1);
        const CheckResult hang = check(hangs);
        QCOMPARE(hang.part.verdict, PartVerdict::Timeout);
        QVERIFY2(hang.summary.contains("still running after 1"), qPrintable(hang.summary));

        const CheckResult silent =
            check({.how = {folder_.path(), test::inPython("pass")}, .unconfined = test::unconfined});
        QVERIFY(silent.part.verdict == PartVerdict::Wrong && !silent.part.failure->got);
    }

    void keepsToTheShape() {
        QCOMPARE(check(sample("square-only", {.randomGrids = 10})).part.verdict, PartVerdict::Agrees);
        QCOMPARE(check(sample("square-only", {.shape = Shape::Any})).part.failure->grid.size().area(), 2);
        QCOMPARE(check(sample("one-turn", {.shape = Shape::Fixed, .size = {9, 7}})).part.failure->grid.size(),
                 (Size{9, 7}));
    }

    void hintsAtSettingsThatDoNotSuit() {
        QVERIFY(check(sample("timed")).notes.join(u' ').contains("answer pattern"));
        CheckJob ownFile = withInput("none");
        ownFile.how.command << test::dataPath("grids/beam-110.txt");
        QVERIFY(check(ownFile).notes.join(u' ').contains("file of its own"));
        CheckJob never = sample("none", {.kind = Kind::Octopus, .part = Part::Two, .randomGrids = 3});
        never.input = test::sampleGrid("octopus-never.txt");
        const CheckResult result = check(never);
        QCOMPARE(result.part.verdict, PartVerdict::Agrees);
        QVERIFY(result.notes.join(u' ').contains("left out"));
    }

    void randomGridsFollowTheSeed() {
        QVERIFY(SmallGrids({.seed = 1}).random(100, {}) == SmallGrids({.seed = 1}).random(100, {}));
        QVERIFY(SmallGrids({.seed = 1}).random(100, {}) != SmallGrids({.seed = 2}).random(100, {}));
    }

    void shrinkingEndsAtAMinimum() {
        Grid last = test::sampleGrid("beam-110.txt");
        shrink(last, Shape::Any, [&last](const Grid& grid) {
            const bool fails = grid.text().find("/.|") != std::string::npos;
            last = fails ? grid : last;
            return fails;
        });
        QCOMPARE(QString::fromStdString(last.text()), "/.|\n");
    }

    void shrinkingCutsADetourShort() {
        // Blanking any of its optics loses the beam.
        Grid last = Grid::fromText("...\\\n././\n....\n....");
        shrink(last, Shape::Fixed, [&last](const Grid& grid) {
            const bool fails = beam::trace(grid, {}).headings[{1, 3}].has(Direction::South);
            last = fails ? grid : last;
            return fails;
        });
        QCOMPARE(filledCells(last), 1);
    }

    void refusesOptionsThatMakeNoSense() {
        const Invocation solver{folder_.path(), {SAMPLE_SOLVER_PROGRAM}};
        for (CheckJob job :
             std::vector<CheckJob>{{},
                                   {{folder_.path(), {"./no-such-program"}}},
                                   {{folder_.filePath("absent"), solver.command}},
                                   {solver, {.shape = Shape::Fixed}},
                                   {solver, {}, Grid::fromText("1")},
                                   {.how = solver, .inputName = "a/../../input.txt"},
                                   {.how = solver, .inputName = QDir::temp().filePath("input.txt")},
                                   {.how = solver, .answerPattern = "("}}) {
            job.unconfined = test::unconfined;
            QVERIFY_THROWS_EXCEPTION(io::Error, check(job));
        }
    }
};

GLOWGRID_TEST(CheckTest)
#include "check_test.moc"
