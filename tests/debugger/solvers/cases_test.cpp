// The solvers of tests/data/solvers, really run. With GLOWGRID_RECORD set, some are also recorded anew.

#include "debugger/judge/recording.h"
#include "debugger/judge/tester.h"
#include "debugger/project/languages.h"
#include "debugger/solvers/workshop.h"

#include <QRegularExpression>

using namespace glowgrid;
using namespace glowgrid::debug;

class SolverCasesTest : public QObject {
    Q_OBJECT

    static void record(const test::SolverCase& solver, const Invocation& how, const QString& folder) {
        const StartedSolver started =
            startSolver({.how = how, .kind = Kind::Octopus, .input = "input.txt"}, {});
        const Control control;
        Tester tester(*started.runner, {}, std::chrono::seconds(60), control);
        std::vector<TrialPlan> plans;
        for (const int index : {0, 1, 2, 0}) {
            plans.push_back(
                {demandingGrid(Kind::Octopus, {10, 10}, index, {}), Role::Realistic, TimeLimit::Longest});
            plans.push_back({realGrids(Kind::Octopus).easy({10, 10}, index), Role::Easy, TimeLimit::Longest});
        }
        plans.pop_back();
        QDir().mkpath(QFileInfo(solver.recordingPath()).path());
        test::saveFile(solver.recordingPath(),
                       test::recordingOf(tester.runAll(plans)).replace(folder.toUtf8(), ".").toStdString());
    }

private slots:
    void getsItsTrueVerdict_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const test::SolverCase& solver : test::solverCases()) {
            QTest::newRow(qPrintable(solver.name())) << index++;
        }
    }

    void getsItsTrueVerdict() {
        QFETCH(int, index);
        const test::SolverCase solver = test::solverCases()[std::size_t(index)];
        const test::Workshop project;
        for (const QFileInfo& file :
             QDir(test::dataPath("solvers/" + solver.folder)).entryInfoList(QDir::Files)) {
            project.add(file.fileName(), test::contents(file.filePath()));
        }
        Invocation how = solver.arguments.front() == "--"
                             ? Invocation{project.path(), solver.arguments.mid(1)}
                             : usualWay(project.path(solver.arguments.front()));
        how.command.front() = PYTHON_PROGRAM;
        const DebugResult result = debugSolver(test::Workshop::job(how));
        const QStringList verdicts = test::verdicts(result).split(u' ');
        // There a solver gets no terminal, and the tests' Python has no pytest.
        if (test::onWindows && QStringList{"terminal_width", "right_test"}.contains(solver.name())) {
            QCOMPARE(result.verdict, Verdict::Unreached);
            return;
        }
        QVERIFY2(solver.verdicts[Part::One].contains(verdicts.value(0)) &&
                     solver.verdicts[Part::Two].contains(verdicts.value(1)),
                 qPrintable(verdicts.join(u' ') + u' ' + result.advice + result.printed));
        const QStringList recorded{"named_todo", "subtotals", "two_methods", "right_test", "failing_test"};
        if (qEnvironmentVariableIsSet("GLOWGRID_RECORD") && recorded.contains(solver.name())) {
            record(solver, how, project.path());
        }
    }

    void aTestIsJudgedByWhatItChecks_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& source, const QString& expected) {
            QTest::newRow(name) << source << expected;
        };
        row("bare", "assert total(read()) == ONE\nassert sync(read()) == TWO", "agrees agrees");
        row("bare, part 2 wrong", "assert total(read()) == ONE\nassert sync(read()) - 1 == TWO",
            "agrees wrong");
        row("bare, part 1 wrong", "assert total(read()) + 1 == ONE\nassert sync(read()) == TWO",
            "wrong not-printed");
        row("right on its own input only",
            "assert total(read()) == ONE\nassert min(sync(read()), 500) == TWO", "agrees wrong");
        row("a comment is no check", "assert total(read()) == ONE  # TWO", "agrees not-printed");
        row("printed, then checked", "n = total(read())\nprint(n)\nassert n == ONE\nprint(sync(read()) - 1)",
            "agrees wrong");
        row("a crash is no wrong answer", "assert total(read()) == ONE\nassert sync(read()[99]) == TWO",
            "agrees crash");
    }

    void aTestIsJudgedByWhatItChecks() {
        QFETCH(QByteArray, source);
        QFETCH(QString, expected);
        const test::Workshop project;
        const Grid own = test::Workshop::ownOctopus();
        project.add("input.txt", test::Workshop::textOf(own));
        source.replace("ONE", QByteArray::number(*trueAnswers(own)[Part::One]))
            .replace("TWO", QByteArray::number(*trueAnswers(own)[Part::Two]));
        QCOMPARE(test::verdicts(debugSolver(project.python(source))), expected);
    }
};

GLOWGRID_TEST(SolverCasesTest)
#include "cases_test.moc"
