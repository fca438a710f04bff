#include "cli/program.h"
#include "support/save_file.h"

#include <QDir>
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
        QVERIFY(Project("").run({"--build", "echo no rule; false"}).refusedFor("no rule"));
        QVERIFY(test::run({"debug"}).refusedFor("source file"));
        QVERIFY(test::run({"debug", "no-such.py"}).refusedFor("no-such.py"));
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
        project.process.terminate();
        QCOMPARE(test::finish(project.process).status, -1);
    }

    void solversPauseWithGlowgridAndDieWithIt() {
        Project project("");
        const QString list = project.scratch.filePath("pids");
        project.save("child = os.fork()\nif child == 0: os.setsid()\nelse:\n open('" + list.toUtf8() +
                     "~', 'w').write('%d %d' % (os.getpid(), child))\n"
                     " os.rename('" +
                     list.toUtf8() + "~', '" + list.toUtf8() + "')\ntime.sleep(600)");
        project.start({});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(list), 60'000);
        const QByteArrayList pids = test::contents(list).split(' ');
        kill(pid_t(project.process.processId()), SIGSTOP);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(pids[0]), "T", 60'000);
        project.process.kill();
        project.process.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(pids[0]) + stateOf(pids[1]), "", 60'000);
    }

    void timeSuspendedDoesNotCount() {
        const QTemporaryDir folder;
        const QString script = "if [ ! -e once ]; then touch once; while [ ! -e go ]; do sleep 0.02; done; "
                               "fi; exec \"$0\" 1 none";
        QProcess process;
        process.setWorkingDirectory(folder.path());
        test::start(process, {"check", "beam", "--random", "0", "--timeout", "2", "--", "sh", "-c", script,
                              SAMPLE_SOLVER_PROGRAM});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder.filePath("once")), 60'000);
        kill(pid_t(process.processId()), SIGSTOP);
        QTest::qWait(2500);
        test::saveFile(folder.filePath("go"), "");
        kill(pid_t(process.processId()), SIGCONT);
        QCOMPARE(test::finish(process).status, 0);
    }
};

GLOWGRID_TEST(DebugCommandTest)
#include "debug_test.moc"
