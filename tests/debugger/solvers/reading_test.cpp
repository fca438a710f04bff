// The ways in which solvers come by their grid.

#include "debugger/project/languages.h"
#include "debugger/solvers/workshop.h"
#include "services/io/error.h"

using namespace glowgrid;
using namespace glowgrid::debug;
using test::Workshop;

class ReadingHabitsTest : public QObject {
    Q_OBJECT

    const QByteArray own_ = Workshop::textOf(Workshop::ownBeam());
    const QByteArray example_ = "|....\n.\\...\n..-..\n.../.\n.....\n";

    static QByteArray countingInC(const QByteArray& reading) {
        return "#include <stdio.h>\n#include <string.h>\n" + reading + R"(
            char seen[20][20][9];
            int go(int x, int y, int dx, int dy) {
                if (x < 0 || y < 0 || x > 19 || y > 19 || seen[y][x][3 * dx + dy + 4]++) return 0;
                int fresh = !seen[y][x][4]; seen[y][x][4] = 1;
                char c = rows[y][x];
                int back = c == '/' || (c == '|' && dx) || (c == '-' && dy), on = c == '\\' || (back && c != '/');
                return fresh + (back ? go(x - dy, y - dx, -dy, -dx) : 0) + (on ? go(x + dy, y + dx, dy, dx) : 0) +
                       (back || on ? 0 : go(x + dx, y + dy, dx, dy));
            }
            int main(int argc, char** argv) { load(argv); printf("%d\n", go(0, 0, 1, 0)); })";
    }

private slots:
    void reachesTheSolver_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("input");
        const auto row = [](const char* name, const QByteArray& source,
                            const QString& input = "../inputs/16.txt", const QStringList& arguments = {}) {
            QTest::newRow(name) << source << arguments << input;
        };
        row("a fixed name above", "print(lit(read('../inputs/16.txt')))");
        row("a path argument", "print(lit(read(sys.argv[1])))", "../inputs/16.txt", {"../inputs/16.txt"});
        row("its own folder",
            "print(lit(read(os.path.dirname(os.path.abspath(__file__)) + '/../inputs/16.txt')))");
        row("an absolute path", "print(lit(read('ROOT/inputs/16.txt')))");
        row("standard input", "print(lit(sys.stdin.read().split()))", "-");
        row("braces", "print(lit(read(sys.argv[1])))", "-", {"{}"});
        row("the example first",
            "assert lit(read('example.txt')) == 5\nprint(lit(read('../inputs/16.txt')))");
        row("another day's too", "read('../inputs/11.txt')\nprint(lit(read('../inputs/16.txt')))");
        row("its own answer asserted", "n = lit(read('../inputs/16.txt'))\nassert n == ANSWER\nprint(n)");
        row("its own line ends",
            "rows = open('crlf.txt', newline='').read().split('\\r\\n')\nassert len(rows) == "
            "20\nprint(lit(rows))",
            "crlf.txt");
        row("more grids in a comment", "r'''\nFOUR'''\nprint(lit(read('../inputs/16.txt')))");
        row("pasted", "print(lit(r'''\nGRID'''.split()))", "solve.py");
        row("files of its own",
            "open('notes', 'w').write('x')\nopen('ROOT/more', 'w')\nprint(lit(read('../inputs/16.txt')))");
    }

    void reachesTheSolver() {
        QFETCH(QByteArray, source);
        QFETCH(QStringList, arguments);
        QFETCH(QString, input);
        if (test::onWindows && source.contains("ROOT")) {
            QSKIP("Windows cannot lead an absolute path into the scratch copy.");
        }
        const Workshop project;
        // Answers up to 100 are too common to be taken for one.
        const Grid own = debug::demandingGrid(Kind::Beam, {20, 20}, 13, {});
        project.add(".git/HEAD", "");
        project.add("inputs/16.txt", Workshop::textOf(own));
        project.add("inputs/11.txt", Workshop::textOf(Workshop::ownOctopus()));
        project.add("src/example.txt", example_);
        // Windows cannot see which of two files with the same grid is read.
        if (!test::onWindows || !source.contains("GRID")) {
            project.add("src/crlf.txt", own_.trimmed().replace("\n", "\r\n"));
        }
        QByteArray four;
        for (int index = 10; index < 14; ++index) {
            four += Workshop::textOf(debug::demandingGrid(Kind::Beam, {20, 20}, index, {})) + "then\n";
        }
        source.replace("ROOT", project.path().toUtf8()).replace("GRID", own_).replace("FOUR", four);
        DebugJob job = project.python(
            source.replace("ANSWER", QByteArray::number(*expectedAnswer(own, Part::One).answer)),
            "src/solve.py");
        job.how.command += arguments;
        const QStringList before = project.state();
        const DebugResult result = debugSolver(job);
        QCOMPARE(test::verdicts(result), "agrees not-printed");
        QCOMPARE(result.kind, Kind::Beam);
        QCOMPARE(result.input, input);
        QCOMPARE(project.state(), before);
    }

    void findsThePuzzleWithNoGridInSight() {
        const Workshop project;
        const DebugResult result = debugSolver(project.python("print(total(sys.stdin.read().split()))"));
        QCOMPARE(test::verdicts(result), "agrees not-printed");
        QCOMPARE(result.kind, Kind::Octopus);
        QVERIFY(!result.own);
    }

    void judgesAtTheRealSizeWithNoGridInSight() {
        for (const QByteArray reading : {"sys.stdin.read().split()", "read()"}) {
            const Workshop project;
            const DebugResult result = debugSolver(
                project.python("rows = " + reading +
                               "\nprint(lit([rows[y][:110] for y in range(110)]), 'tiles of the beam')"));
            QCOMPARE(test::verdicts(result), "agrees not-printed");
            QCOMPARE(result.kind, Kind::Beam);
        }
    }

    void makesTheFileThatIsMissing() {
        for (const auto& [written, name] :
             {std::pair("'data/day%d.txt' % 16", "data/day16.txt"), {"'input.lst'", "input.lst"}}) {
            const Workshop project;
            DebugJob job = project.python("print(lit(read(" + QByteArray(written) + ")))");
            job.input = Workshop::ownBeam();
            const DebugResult result = debugSolver(job);
            QCOMPARE(test::verdicts(result), "agrees not-printed");
            QCOMPARE(result.input, name);
        }
    }

    void endsTheLinesOfAMadeFileAsTheSolverNeeds_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("part2");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* name, const QByteArray& rows, const QString& remark,
                            const QByteArray& part2 = "best(rows)",
                            const QString& expected = "agrees agrees") {
            QTest::newRow(name) << rows << part2 << expected << remark;
        };
        row("crashes on an empty row", "text.split('\\n')", "Unix line ends and none after");
        row("loses the bottom side to it", "text.split('\\n')\nrows = [r.ljust(20, '-') for r in rows]",
            "Unix line ends and none after");
        row("Windows", "text.split('\\r\\n')", "Windows line ends");
        row("Windows, and drops the last", "text.split('\\r\\n')[:-1] or sys.exit()", "Windows line ends");
        row("a fault besides", "text.split('\\r\\n')", "Windows line ends",
            "max(lit(rows, e) for e in entries(rows) if e[3] != -1)", "agrees wrong");
    }

    void endsTheLinesOfAMadeFileAsTheSolverNeeds() {
        QFETCH(QByteArray, rows);
        QFETCH(QByteArray, part2);
        QFETCH(QString, expected);
        QFETCH(QString, remark);
        const Workshop project;
        DebugJob job = project.python("text = open('input.txt', newline='').read()\nrows = " + rows +
                                      "\nprint(lit(rows))\nprint(" + part2 + ")");
        job.input = Workshop::ownBeam();
        const DebugResult result = debugSolver(job);
        QCOMPARE(test::verdicts(result), expected);
        QCOMPARE(result.remarks.filter(remark).size(), 1);
    }

    void blamesTheLineEndsOfTheUsersOwnFile() {
        for (const auto& [separator, cure] : {std::pair("\\n", "Unix line ends and none after"),
                                              {"\\r\\n", "Windows line ends and none after"}}) {
            const Workshop project;
            project.add("input.txt", own_);
            const DebugResult result =
                debugSolver(project.python("rows = open('input.txt', newline='').read().split('" +
                                           QByteArray(separator) + "')\nprint('Part 2:', best(rows))"));
            QCOMPARE(result.verdict, Verdict::Fails);
            const PartResult& part =
                result.parts[isFailure(result.parts[Part::One].verdict) ? Part::One : Part::Two];
            QVERIFY2(part.hints.at(2).text.contains(cure) && part.failure->likely.empty(),
                     qPrintable(part.hints.at(2).text));
        }
    }

    void makesEveryFileThatIsMissing() {
        const Workshop project;
        DebugJob job = project.python(
            "_, rows = [read(name + '.txt') for name in ('example', 'real')]\nprint(lit(rows))");
        job.input = Workshop::ownBeam();
        const DebugResult result = debugSolver(job);
        QCOMPARE(test::verdicts(result), "agrees not-printed");
        QCOMPARE(result.input, "real.txt");
    }

    void fillsAnInputThatIsEmptyOrEncrypted() {
        for (const QByteArray& text : {QByteArray("\n"), QByteArray("\0GITCRYPT\0", 10)}) {
            const Workshop project;
            project.add("input.txt", text);
            const DebugResult result = debugSolver(project.python("print(total(read('input.txt')))"));
            QCOMPARE(test::verdicts(result), "agrees not-printed");
            QCOMPARE(result.input, "input.txt");
        }
    }

    void leavesAnInputInOtherSymbolsAlone() {
        const Workshop project;
        project.add("edited.txt", QByteArray(own_).replace('\\', '#'));
        const DebugResult result =
            debugSolver(project.python("TURNS['#'] = TURNS.pop(chr(92))\nprint(lit(read('edited.txt')))"));
        QCOMPARE(test::verdicts(result), "unreached");
        QVERIFY2(result.advice.startsWith("No grid was found in edited.txt."), qPrintable(result.advice));
    }

    void asksForALabelAmongNumbersThatFollowNoAnswer() {
        const Workshop project;
        project.add("input.txt", own_);
        const DebugResult result =
            debugSolver(project.python("print(*[''.join(read()).count(c) + 9000 for c in '/|-'])"));
        QCOMPARE(test::verdicts(result), "unreached");
        QVERIFY2(result.advice.contains("--part1"), qPrintable(result.advice));
    }

    void saysWhenItTakesAPath() {
        const Workshop project;
        project.add("input.txt", own_);
        DebugJob job = project.python("print(lit(read(sys.argv[1])))");
        job.how.command << "{}";
        QStringList news;
        debugSolver(job, {}, {{}, [&](const QString& text, const DebugResult&) { news << text; }});
        QVERIFY(news.value(0).startsWith("It reads its beam grid from the path that it is given."));
    }

    void bringsInAnInputFromOutside() {
        const Workshop project;
        const Workshop elsewhere;
        elsewhere.add("16.txt", own_);
        const DebugResult result =
            debugSolver(project.python("print(lit(read('" + elsewhere.path("16.txt").toUtf8() + "')))"));
        QCOMPARE(test::verdicts(result), "agrees not-printed");
        QCOMPARE(test::contents(elsewhere.path("16.txt")), own_);
    }

    void reachesACompiledSolver() {
        SKIP_WITHOUT_C(true);
        const Workshop project;
        const QByteArray quoted = '"' + own_.trimmed().replace("\\", "\\\\").replace("\n", "\",\n\"") + '"';
        project.add("pasted.c",
                    countingInC("const char rows[20][21] = {" + quoted + "};\nvoid load(char** argv) {}"));
        DebugResult result = debugSolver(Workshop::job({project.path(), {"./pasted"}, "make -s pasted"}));
        QCOMPARE(test::verdicts(result), "agrees not-printed");

        project.add("input.txt", own_);
        project.add("day16.c", countingInC(R"(char rows[20][21];
            void load(char** argv) { FILE* f = fopen(argv[1], "r"); if (f) fread(rows, 1, 420, f); })"));
        result = debugSolver(Workshop::job(usualWay(project.path("day16.c"))));
        QCOMPARE(test::verdicts(result), "agrees not-printed");
    }

    void saysWhenNoGridGetsThrough() {
        const Workshop project;
        project.add("input.txt", own_);
        for (const char* source : {"print(46)", "read()\nprint('Part 1:', 46, time.time_ns() % 9973)",
                                   "read()\nimport no_such_module"}) {
            const DebugResult result = debugSolver(project.python(source));
            QCOMPARE(test::verdicts(result), "unreached");
            QVERIFY(!result.advice.isEmpty() && !result.printed.isEmpty());
        }
    }

    void refusesWhatDoesNotBuildOrStart() {
        const Workshop project;
        QVERIFY_THROWS_EXCEPTION(io::Error,
                                 debugSolver(Workshop::job({project.path(), {"./no-such-program"}})));
        try {
            debugSolver(Workshop::job(
                {project.path(), test::inPython("pass"), "echo missing semicolon>&2&& exit 4"}));
            QFAIL("The build failed unnoticed.");
        } catch (const io::Error& error) {
            QVERIFY(error.message().endsWith("\nmissing semicolon"));
        }
    }
};

GLOWGRID_TEST(ReadingHabitsTest)
#include "reading_test.moc"
