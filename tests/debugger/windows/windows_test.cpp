// Built only for Windows, in place of the tests of the runner on Linux.

#include "debugger/runner/solver_project.h"
#include "services/platform/child.h"

using namespace glowgrid;
using namespace glowgrid::debug;
using namespace glowgrid::test;

class WindowsTest : public QObject {
    Q_OBJECT

    static StartedSolver startUnconfined(RunnerOptions options) {
        options.unconfined = true;
        return startSolver(options, {});
    }

private slots:
    void runsNothingUnlessUnconfined() {
        const SolverProject project;
        try {
            startSolver(project.python("open('" + project.path("ran").toUtf8() + "', 'w')"), {});
            QFAIL("It was started.");
        } catch (const io::Error& error) {
            QVERIFY2(error.message().contains("--unconfined"), qPrintable(error.message()));
        }
        QVERIFY(!QFile::exists(project.path("ran")));
    }

    void findsInputsAndChangesNoFile() {
        for (const auto& [source, name] : {std::pair("show('input.txt'); open('log', 'w')", "input.txt"),
                                           {"print(sys.stdin.read())", "-"}}) {
            const SolverProject project;
            project.add("input.txt", rowsOf(beamGrid(1)));
            const RunnerOptions options = project.python(source);
            const QStringList before = project.state();
            const StartedSolver solver = startUnconfined(options);
            VERIFY_ECHOES(solver);
            QCOMPARE(solver.runner->inputs().front().name, name);
            QCOMPARE(project.state(), before);
        }
    }

    void buildsWithCmdAmongSpacesAndOtherAlphabets() {
        const SolverProject project;
        project.add("día 16 雪/input.txt", rowsOf(beamGrid(1)));
        project.add("día 16 雪/my source.py", "print(open('input.txt').read())");
        const QString build =
            "copy " + shellWord("my source.py") + " first.py && copy first.py " + shellWord("é 雪.py");
        VERIFY_ECHOES(startUnconfined(SolverProject::optionsFor(
            {project.path("día 16 雪"), {PYTHON_PROGRAM, "-S", "é 雪.py"}, build})));
    }

    void pythonPrintsAsItWouldToAConsole() {
        const SolverProject project;
        const StartedSolver solver = startUnconfined(project.python("print('\\u2588', end='')\nos._exit(0)"));
        QCOMPARE(QString::fromUtf8(solver.firstRun->standardOutput), "█");
    }

    void copiesVirtualEnvironments() {
        const SolverProject project;
        project.add("input.txt", rowsOf(beamGrid(1)));
        project.add(".venv/pyvenv.cfg", "");
        project.add(".venv/Lib/names.py", "name = 'input.txt'");
        VERIFY_ECHOES(
            startUnconfined(project.python("sys.path.append('.venv/Lib')\nimport names\nshow(names.name)")));
    }

    void showsTheUsersOwnPaths() {
        const SolverProject project;
        const StartedSolver solver = startUnconfined(project.python("print(os.getcwd(), end='')"));
        QCOMPARE(QString(solver.firstRun->standardOutput), QDir::toNativeSeparators(project.path()));
    }

    void readsBackslashesAsPartsOfPaths() {
        Invocation how;
        how.setLine(R"(C:\Python\python.exe "my days\16.py" < ..\input.txt)");
        QCOMPARE(how.command, QStringList({R"(C:\Python\python.exe)", R"(my days\16.py)"}));
        QCOMPARE(how.line(), R"("C:\Python\python.exe" "my days\16.py" < "..\input.txt")");
    }

    void namesACrash() {
        const SolverProject project;
        const StartedSolver solver =
            startUnconfined(project.python("import ctypes; ctypes.windll.kernel32.ExitProcess(0xC00000FD)"));
        QCOMPARE(solver.firstRun->ending, Ending::Signalled);
        QCOMPARE(platform::signalName(solver.firstRun->status), "Stack overflow");
    }

    void endsAllThatItStartedAtTheTimeLimit() {
        const QTemporaryDir outside;
        const QString held = outside.filePath("held");
        // A file that is open cannot be removed.
        const SolverProject project;
        project.add("child.py", "file = open('" + held.toUtf8() + "', 'w')\nwhile True: pass");
        RunnerOptions options =
            project.python("import subprocess; subprocess.run([sys.executable, '-S', 'child.py'])");
        options.longestRun = std::chrono::seconds(5);
        QCOMPARE(startUnconfined(options).firstRun->ending, Ending::TimedOut);
        QVERIFY(QFile::remove(held));
    }
};

GLOWGRID_TEST(WindowsTest)
#include "windows_test.moc"
