// The ways in which solvers come by their grid.

#include "debugger/runner/solver_project.h"

using namespace glowgrid;
using namespace glowgrid::debug;
using namespace glowgrid::test;

class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheInput_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("input");
        const auto row = [](const char* name, const QByteArray& source,
                            const QString& input = "inputs/16.txt", const QStringList& arguments = {}) {
            QTest::newRow(name) << source << arguments << input;
        };
        row("a fixed name", "show('inputs/16.txt')");
        row("a path argument", "show(sys.argv[1])", "inputs/16.txt", {"inputs/16.txt"});
        row("standard input", "print(sys.stdin.read())", "-");
        row("braces", "show(sys.argv[1])", "-", {"{}"});
        row("until a blank line", "print('\\n'.join(iter(input, '')))", "-");
        row("its own folder", "show(os.path.dirname(os.path.abspath(__file__)) + '/inputs/16.txt')");
        row("an absolute path", "show('ROOT/inputs/16.txt')");
        row("after going there", "os.chdir('ROOT/inputs')\nshow('16.txt')");
        row("standard input by name", "show('/dev/stdin')", "-");
        row("an empty line is a row",
            "rows = sys.stdin.read().splitlines()\nprint('\\n'.join(row or 1 / 0 for row in rows))", "-");
        row("a prompt for the file", "show(input('File: '))", "-");
        row("a pause", "show('inputs/16.txt')\ninput('Press Enter')");
        row("the example first",
            "assert open('example.txt').read().startswith('|....')\nshow('inputs/16.txt')");
        row("pasted", "print(r'''\nGRID''')", "solve.py");
        row("more grids in a comment", "r'''\nOTHERS'''\nshow('inputs/16.txt')");
    }

    void findsTheInput() {
        QFETCH(QByteArray, source);
        QFETCH(QStringList, arguments);
        QFETCH(QString, input);
        const SolverProject project;
        project.add("inputs/16.txt", rowsOf(beamGrid(1)));
        project.add("example.txt", "|....\n.\\...\n..-..\n.../.\n.....\n");
        source.replace("GRID", rowsOf(beamGrid(1)))
            .replace("OTHERS",
                     rowsOf(beamGrid(7)) + "then\n" + rowsOf(beamGrid(8)) + "and\n" + rowsOf(beamGrid(9)));
        RunnerOptions options = project.python(source.replace("ROOT", project.path().toUtf8()));
        options.how.command += arguments;
        const QStringList before = project.state();
        const StartedSolver solver = startSolver(options, {});
        VERIFY_ECHOES(solver);
        QCOMPARE(solver.runner->inputs().front().name, input);
        QCOMPARE(solver.runner->inputs().front().grid, beamGrid(1));
        QCOMPARE(project.state(), before);
    }

    void makesAnInputThatIsMissing_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("input");
        const auto row = [](const char* name, const QByteArray& source, const QString& input) {
            QTest::newRow(name) << source << input;
        };
        row("in a missing folder", "show('data/day%d.txt' % 16)", "data/day16.txt");
        row("of an odd name", "show('cave.lst')", "cave.lst");
        row("asked for first", "if os.path.isfile('input'): show('input')", "input");
        row("two of them", "open('example.txt').read()\nshow('real.txt')", "real.txt");
        row("empty", "show('empty.txt')", "empty.txt");
        row("encrypted", "show('secret.txt')", "secret.txt");
        row("on its author's machine", "show('/Users/somebody/aoc/16.txt')", "/Users/somebody/aoc/16.txt");
        row("on its author's Windows", "show(r'C:\\aoc\\16.txt')", "C:\\aoc\\16.txt");
    }

    void makesAnInputThatIsMissing() {
        QFETCH(QByteArray, source);
        QFETCH(QString, input);
        const SolverProject project;
        project.add("empty.txt", "\n");
        project.add("secret.txt", QByteArray("\0GITCRYPT\0", 10));
        const StartedSolver solver = startSolver(project.python(source), {});
        VERIFY_ECHOES(solver);
        QCOMPARE(solver.runner->inputs().size(), 2U);
        QCOMPARE(solver.runner->inputs().front().name, input);
        QVERIFY(!solver.runner->inputs().front().grid);
    }

    void whatTheBuildMakesIsNoMissingInput() {
        const SolverProject project;
        RunnerOptions options =
            project.python("open('made.bin').read()\nraise SystemExit('made.bin: failed')");
        options.how.build = "test -e made.bin || echo > made.bin";
        QVERIFY(startSolver(options, {}).runner->inputs().empty());
    }

    void reachesAnInputThatALibraryKeepsUnderHome() {
        const SolverProject project;
        const SolverProject home;
        const Variable variable("HOME", home.path());
        const QString path = home.add(".config/aocd/user/2023_16_input.txt", rowsOf(beamGrid(1)));
        const StartedSolver solver =
            startSolver(project.python("import pathlib\nfile = pathlib.Path.home() / '.config' / 'aocd' / "
                                       "'user' / ('%d_%d_input.txt' % (2023, 16))\n"
                                       "assert file.is_file() and file.stat().st_size == "
                                       "len(file.read_text())\nprint(file.read_text())"),
                        {});
        VERIFY_ECHOES(solver);
        QVERIFY(runOn(solver, Grid(Kind::Beam, {3, 3})).endedWell());
        QCOMPARE(solver.runner->inputs().front().name, path);
        QCOMPARE(contents(path), rowsOf(beamGrid(1)));
    }

    void keepsTheUsersLineEndsUnlessAsked() {
        const SolverProject project;
        project.add("input.txt", rowsOf(beamGrid(1)).trimmed().replace("\n", "\r\n"));
        const StartedSolver solver = startSolver(project.command({"cat", "input.txt"}), {});
        const Grid grid = Grid::fromText("./\n|-");
        QCOMPARE(runOn(solver, grid).standardOutput, "./\r\n|-");
        QCOMPARE(solver.runner->run({0, grid, Duration(60'000), LineEnds::Unix}, {}).standardOutput,
                 "./\n|-\n");
    }

    void triesAGuessedCommandWithAPath() {
        const SolverProject project;
        RunnerOptions options = project.python("show(sys.argv[1])");
        options.how.guessed = true;
        VERIFY_ECHOES(startSolver(options, {}));
    }

    void typesTheUsersReplies() {
        const SolverProject project;
        project.add("input.txt", rowsOf(beamGrid(1)));
        project.add("replies", "2\n");
        RunnerOptions options = project.python("if int(input('Part? ')) == 2: show('input.txt')");
        options.how.standardInput = "replies";
        VERIFY_ECHOES(startSolver(options, {}));
    }

    void advisesWhenItReadsNoGrid() {
        const SolverProject project;
        project.add("input.txt", rowsOf(beamGrid(1)));
        project.add("edited.txt", rowsOf(beamGrid(1)).replace('\\', '#'));
        for (const auto& [source, advice] : {std::pair("print(46)", "It read no grid."),
                                             {"import no_such_module", "It failed before"},
                                             {"show('edited.txt')", "No grid was found in edited.txt."}}) {
            const StartedSolver solver = startSolver(project.python(source), {});
            QVERIFY(solver.runner->inputs().empty());
            QVERIFY2(solver.advice.startsWith(advice), qPrintable(solver.advice));
        }
    }
};

GLOWGRID_TEST(InputsTest)
#include "inputs_test.moc"
