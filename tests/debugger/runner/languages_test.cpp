// Every language of the table is really run. `./dev languages` installs the tools for the long cases, and
// sets GLOWGRID_ALL_LANGUAGES: nothing is then skipped.

#include "debugger/project/languages.h"
#include "debugger/runner/language_cases.h"
#include "debugger/runner/solver_project.h"

#include <QProcess>
#include <QStandardPaths>

using namespace glowgrid;
using namespace glowgrid::debug;
using namespace glowgrid::test;

class LanguagesTest : public QObject {
    Q_OBJECT

    /// Whether to go on without a tool, which is a failure when all are asked for.
    static bool lacks(QString tool) {
        const bool isLong = tool.startsWith(u'*');
        return !qEnvironmentVariableIsSet("GLOWGRID_ALL_LANGUAGES") &&
               (isLong || QStandardPaths::findExecutable(tool.remove(u'*')).isEmpty());
    }

    /// As the user would, unconfined.
    static QByteArray outputOf(const QStringList& command, const QString& folder) {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(command.front(), command.sliced(1));
        process.waitForFinished(600'000);
        return process.exitCode() == 0 ? process.readAllStandardOutput()
                                       : "failed: " + process.readAllStandardError();
    }

private slots:
    void leavesOutNoLanguage() {
        for (const QString& name : languageNames()) {
            QVERIFY2(std::ranges::any_of(languageCases(),
                                         [&](const LanguageCase& each) { return name == each.name; }),
                     qPrintable(name));
        }
    }

    void runsAndEdits_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(languageCases()); ++index) {
            QTest::newRow(languageCases()[std::size_t(index)].name) << index;
        }
    }

    void runsAndEdits() {
        QFETCH(int, index);
        const LanguageCase& given = languageCases()[std::size_t(index)];
        if (lacks(given.tool)) {
            QSKIP("`./dev languages` runs this.");
        }
        const SolverProject project;
        project.add("input.txt", rowsOf(beamGrid(1)));
        for (const auto& [name, text] : given.files) {
            project.add(name, text);
        }
        const QString source = project.path(given.files.front().first);
        Invocation how{project.path()};
        given.line.isEmpty() ? void(how = usualWay(source, project.path())) : how.setLine(given.line);
        const QStringList before = project.state();
        const StartedSolver solver = startSolver(SolverProject::optionsFor(how), {});
        VERIFY_ECHOES(solver);
        // Erlang's virtual machine opens one as it starts.
        QCOMPARE(solver.firstRun->refused.join(u'\n'),
                 QString(given.name) == "Elixir" ? "open a network socket" : "");
        const FileContents read = solver.runner->filesRead();
        QVERIFY(read.contains(source));
        // Of the same length and in the same second, which is what a stale cache misses.
        QVERIFY(runOn(solver, beamGrid(3), {{source, QByteArray(read.at(source)).replace("first", "later")}})
                    .standardOutput.contains("later"));
        QVERIFY(runOn(solver, beamGrid(3)).standardOutput.contains("first"));
        QCOMPARE(project.state(), before);
    }

    void usesTheProjectsEnvironmentWithAnEditableInstall() {
        const SolverProject project;
        QCOMPARE(outputOf({PYTHON_PROGRAM, "-m", "venv", "--without-pip", ".venv"}, project.path()), "");
        const QString version = QDir(project.path(".venv/lib")).entryList({"python*"}).value(0);
        project.add(".venv/lib/" + version + "/site-packages/aoc.pth", project.path("src").toUtf8());
        project.add("src/aoc/input.txt", rowsOf(beamGrid(1)));
        const QString module = project.add(
            "src/aoc/day.py", "print('first', open(__file__[:-6] + 'input.txt').read(), sep='\\n')");
        const Invocation how = usualWay(project.add("main.py", "import aoc.day"));
        QVERIFY(outputOf({project.path(how.command.front()), "main.py"}, project.path()).startsWith("first"));
        const StartedSolver solver = startSolver(SolverProject::optionsFor(how), {});
        VERIFY_ECHOES(solver);
        QVERIFY(runOn(solver, beamGrid(2), {{module, contents(module).replace("first", "later")}})
                    .standardOutput.startsWith("later"));
    }

    void findsPoetrysEnvironment() {
        if (lacks("*poetry")) {
            QSKIP("`./dev languages` runs this.");
        }
        const SolverProject project;
        const SolverProject cache;
        const Variable variable("XDG_CACHE_HOME", cache.path());
        project.add("pyproject.toml",
                    "[tool.poetry]\nname = \"aoc\"\nversion = \"1\"\ndescription = \"\"\nauthors = []\n");
        project.add("input.txt", rowsOf(beamGrid(1)));
        const QByteArray packages =
            outputOf({"poetry", "run", "python", "-c", "import site; print(site.getsitepackages()[0])"},
                     project.path());
        QVERIFY2(packages.startsWith(cache.path().toUtf8()), packages.constData());
        saveFile(packages.trimmed() + "/installed.py", "");
        const QString source = project.add("a.py", "import installed\nprint(open('input.txt').read())");
        VERIFY_ECHOES(startSolver(project.command({"poetry", "run", "python", "a.py"}), {}));
        VERIFY_ECHOES(startSolver(SolverProject::optionsFor(usualWay(source)), {}));
    }

    void readsButDoesNotPoisonASharedCargoFolder() {
        if (lacks("*cargo")) {
            QSKIP("`./dev languages` runs this.");
        }
        const SolverProject project;
        const SolverProject shared;
        project.add(".cargo/config.toml",
                    "[build]\ntarget-dir = \"" + shared.path("target").toUtf8() + "\"\n");
        project.add("util/Cargo.toml", "[package]\nname = \"util\"\nversion = \"0.1.0\"\n");
        project.add("util/src/lib.rs", "\n");
        project.add("Cargo.toml", "[package]\nname = \"day\"\nversion = \"0.1.0\"\n[dependencies]\nutil = { "
                                  "path = \"util\" }\n[workspace]\n");
        project.add("src/main.rs", R"(fn main() { print!("{}", include_str!("../input.txt")); })");
        project.add("input.txt", rowsOf(beamGrid(1)));
        QCOMPARE(outputOf({"cargo", "run"}, project.path()), rowsOf(beamGrid(1)));
        const QStringList before = shared.state();
        const StartedSolver solver = startSolver(project.command({"cargo", "run"}), {});
        VERIFY_ECHOES(solver);
        QVERIFY2(!solver.firstRun->standardError.contains("Compiling util"),
                 solver.firstRun->standardError.constData());
        QCOMPARE(shared.state(), before);
        QCOMPARE(outputOf({"cargo", "run"}, project.path()), rowsOf(beamGrid(1)));
    }

    void readsButDoesNotChangeGosCache() {
        if (lacks("*go")) {
            QSKIP("`./dev languages` runs this.");
        }
        const SolverProject project;
        const SolverProject cache;
        const Variable variable("GOCACHE", cache.path());
        // Built with other flags, the standard library cannot come ready-made.
        project.add("a.go", "package main\nfunc main() { println(1) }");
        QCOMPARE(outputOf({"go", "build", "-gcflags=all=-N", "a.go"}, project.path()), "");
        const QStringList before = cache.state();
        const Observation seen =
            *startSolver(project.command({"go", "run", "-v", "-gcflags=all=-N", "a.go"}), {}).firstRun;
        QVERIFY2(seen.endedWell() && !seen.standardError.contains("runtime"), seen.standardError.constData());
        QCOMPARE(cache.state(), before);
    }
};

GLOWGRID_TEST(LanguagesTest)
#include "languages_test.moc"
