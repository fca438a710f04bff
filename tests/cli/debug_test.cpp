#include "cli/program.h"
#include "support/save_file.h"
#include "support/systems.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <csignal>

using namespace glowgrid;

class DebugCommandTest : public QObject {
    Q_OBJECT

    struct Project {
        QTemporaryDir folder;
        QTemporaryDir scratch;
        QProcess process;

        explicit Project(const QByteArray& source) {
            test::saveFile(
                folder.filePath("input.txt"),
                test::run({"generate", "beam", "--size", "20x20", "--seed", "3"}).out.toStdString());
            test::saveFile(folder.filePath("puzzles.py"),
                           test::contents(test::dataPath("../solvers/puzzles.py")).toStdString());
            save(source);
            process.setWorkingDirectory(folder.path());
        }

        void save(const QByteArray& source) const {
            test::saveFile(folder.filePath("solve.py"),
                           ("from puzzles import *\nimport os, time\n" + source + '\n').toStdString());
        }
        void start(const QStringList& options) {
            test::start(process,
                        QStringList("debug") + options + QStringList{"--", PYTHON_PROGRAM, "-S", "solve.py"});
        }
        test::Outcome run(const QStringList& options) {
            start(options);
            return test::finish(process);
        }
    };

    static QByteArray stateOf(const QByteArray& pid) {
        const QByteArray status = test::contents("/proc/" + pid + "/stat");
        return status.mid(status.lastIndexOf(')') + 2, 1).replace("Z", "");
    }

private slots:
    void hintsComeInStagesAndAnswersOnRequest() {
        Project project("print(lit(read(), key=lambda beam, splits: beam[:2]))");
        const test::Outcome nudge = project.run({});
        QCOMPARE(nudge.status, 1);
        QVERIFY2(nudge.out.contains("too low") && nudge.out.contains("--hints 3") &&
                     !nudge.out.contains("Likely"),
                 qPrintable(nudge.out));

        const QJsonObject result = project.run({"--json", "--reveal"}).json();
        QCOMPARE(result["kind"], "beam");
        QCOMPARE(result["input"], "input.txt");
        QCOMPARE(result["verdict"], "fails");
        QCOMPARE(result["part1"]["verdict"], "wrong");
        QCOMPARE(result["part2"]["verdict"], "not-printed");
        QVERIFY(result["part1"]["got"].toInt() < result["part1"]["expected"].toInt());
        QVERIFY(!result["part1"]["grid"].toArray().isEmpty() &&
                !result["part1"]["likely"].toArray().isEmpty());
        QCOMPARE(result["answers"]["part2"],
                 test::run({"solve", project.folder.filePath("input.txt"), "--json"}).json()["part2"]);
    }

    void exitStatuses() {
        const test::Outcome unreached = Project("print(46)").run({"--json"});
        QCOMPARE(unreached.status, 3);
        QVERIFY(!unreached.json()["advice"].toString().isEmpty());
        QVERIFY(Project("").run({"--build", "echo no rule&& exit 1"}).refusedFor("no rule"));
        QVERIFY(test::run({"debug"}).refusedFor("source file"));
        QVERIFY(test::run({"debug", "no-such.py"}).refusedFor("no-such.py"));
    }

    void remembersACorrection() {
        Project project("print(lit(read()))\nprint(best(read()) * 7 + 1000)");
        const QTemporaryDir settings;
        qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
        const test::Outcome doubt = project.run({"--json"});
        QCOMPARE(doubt.status, 3);
        QCOMPARE(doubt.json().value("part2")["verdict"], "undecided");
        QVERIFY(doubt.json()["advice"].toString().contains("--part2 none"));
        QCOMPARE(project.run({"--part2", "none"}).status, 0);
        const test::Outcome later = project.run({});
        QVERIFY(later.status == 0 && later.err.contains("as you said before"));
        QCOMPARE(project.run({"--part2", "auto"}).status, 3);
        qunsetenv("XDG_CONFIG_HOME");
    }

    void marksAWholeClass() {
        Project project("");
        QFile::remove(project.folder.filePath("solve.py"));
        const auto add = [&](const QString& name, const std::string& source) {
            test::saveFile(project.folder.filePath(name), source);
        };
        add("=ann.py", "from puzzles import *\nprint('energized', lit(read('input.txt')) - 1)\n");
        add("bob.py", "from puzzles import *\nprint('energized', lit(read('input.txt')))\n");
        add("cat.c", "int main() { return fopen(\"input.txt\") energized }\n");
        const auto run = [&](const QStringList& arguments) {
            test::start(project.process, QStringList("debug") + arguments);
            return test::finish(project.process);
        };
        QVERIFY(run({"."}).refusedFor("bob.py"));
        const test::Outcome all =
            run({"--each", ".", "--json", "--csv", project.scratch.filePath("marks.csv")});
        QCOMPARE(all.status, 1);
        QStringList marks;
        for (const auto solver : all.json()["solvers"].toArray()) {
            marks << solver.toObject()["path"].toString() + u' ' + solver.toObject()["verdict"].toString();
        }
        QCOMPARE(marks, QStringList({"=ann.py fails", "bob.py agrees", "cat.c error"}));
        QVERIFY(test::contents(project.scratch.filePath("marks.csv"))
                    .replace('"', '~')
                    .contains("~'=ann.py~,~fails~,~wrong~,~not-printed~,~The start tile is not counted~"));
        QCOMPARE(run({"--each", "bob.py", "cat.c"}).status, 3);
        QCOMPARE(run({"--each", "bob.py"}).status, 0);
    }

    void showsTheLineBeforeThePatchAndChangesNoFile() {
        Project project("rows = read()\ncount = lit(rows) + 1\nprint(count)");
        const QByteArray source = test::contents(project.folder.filePath("solve.py"));
        const test::Outcome plain = project.run({});
        QVERIFY(plain.out.contains("add --locate") && !plain.out.contains("solve.py:"));
        const test::Outcome located = project.run({"--patch", project.scratch.filePath("fix.patch")});
        QVERIFY2(located.out.contains("solve.py:4") && located.out.contains("--hints 4") &&
                     !located.out.contains("@@"),
                 qPrintable(located.out));
        QCOMPARE(test::contents(project.folder.filePath("solve.py")), source);
        QVERIFY(
            test::applyPatch(project.folder.path(), test::contents(project.scratch.filePath("fix.patch"))));
        QCOMPARE(project.run({}).status, 0);
    }

    void watchRunsAgainOnASave() {
        Project project("print(lit(read()) + 1)");
        project.start({"--watch", "--json"});
        const auto nextVerdict = [&] {
            while (!project.process.canReadLine() && project.process.waitForReadyRead(300'000)) {
            }
            return QJsonDocument::fromJson(project.process.readLine())["verdict"].toString();
        };
        QCOMPARE(nextVerdict(), "fails");
        project.save("print(lit(read()))");
        QCOMPARE(nextVerdict(), "agrees");
        // A program with no window cannot be asked to end on Windows.
        test::onWindows ? project.process.kill() : project.process.terminate();
        QCOMPARE(test::finish(project.process).status, -1);
    }

    void solversPauseWithGlowgridAndDieWithIt() {
#ifndef Q_OS_WIN
        Project project("");
        const QString list = project.scratch.filePath("pids");
        project.save("child = os.fork()\nif child == 0: os.setsid()\nelse:\n open('" + list.toUtf8() +
                     "~', 'w').write('%d %d' % (os.getpid(), child))\n"
                     " os.rename('" +
                     list.toUtf8() + "~', '" + list.toUtf8() + "')\ntime.sleep(600)");
        project.start({"--unconfined"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(list), 60'000);
        const QByteArrayList pids = test::contents(list).split(' ');
        kill(pid_t(project.process.processId()), SIGSTOP);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(pids[0]), "T", 60'000);
        project.process.kill();
        project.process.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(pids[0]) + stateOf(pids[1]), "", 60'000);
#endif
    }

    void timeSuspendedDoesNotCount() {
#ifndef Q_OS_WIN
        const QTemporaryDir folder;
        const QTemporaryDir notes;
        const QString script =
            "cd \"$1\"; if [ ! -e once ]; then touch once; while [ ! -e go ]; do sleep 0.02; done; "
            "fi; exec \"$0\" 1 none";
        QProcess process;
        process.setWorkingDirectory(folder.path());
        test::start(process, {"check", "beam", "--unconfined", "--random", "0", "--timeout", "2", "--", "sh",
                              "-c", script, SAMPLE_SOLVER_PROGRAM, notes.path()});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(notes.filePath("once")), 60'000);
        kill(pid_t(process.processId()), SIGSTOP);
        QTest::qWait(2500);
        test::saveFile(notes.filePath("go"), "");
        kill(pid_t(process.processId()), SIGCONT);
        QCOMPARE(test::finish(process).status, 0);
#endif
    }
};

GLOWGRID_TEST(DebugCommandTest)
#include "debug_test.moc"
