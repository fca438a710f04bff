// Solvers really try each thing, on files, servers and processes that the test made.

#include "debugger/runner/solver_project.h"

#include <QProcess>

#include <grp.h>
#include <unistd.h>

using namespace glowgrid;
using namespace glowgrid::debug;
using namespace glowgrid::test;

class ConfinementTest : public QObject {
    Q_OBJECT

    /// Listens by TCP, UDP and three kinds of Unix socket. It prints its ports, and then a line for whatever
    /// reaches it.
    static constexpr auto server = R"(
import select, signal, sys
from socket import *
all = [socket(), socket(AF_INET, SOCK_DGRAM), socket(AF_UNIX), socket(AF_UNIX, SOCK_DGRAM), socket(AF_UNIX)]
for s, address in zip(all, [('127.0.0.1', 0), ('127.0.0.1', 0), sys.argv[1] + '/daemon', sys.argv[1] + '/log', '\0' + sys.argv[1]]):
    s.bind(address)
    if s.type == SOCK_STREAM: s.listen()
signal.signal(signal.SIGUSR1, lambda *_: print('reached', flush=True))
print('%d %d\n' % (all[0].getsockname()[1], all[1].getsockname()[1]), end='', flush=True)
sys.stdin.read()
if select.select(all, [], [], 0)[0]: print('reached')
)";

    static QByteArray trying(const QByteArray& attempt) {
        return "show('input.txt')\nfrom socket import *\nimport fcntl, pathlib, signal\ntry:\n " + attempt +
               "\nexcept OSError as error: print(error)";
    }

private slots:
    void reachesNobody_data() {
        QTest::addColumn<QByteArray>("attempt");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* name, const QByteArray& attempt, const QString& remark) {
            QTest::newRow(name) << attempt << remark;
        };
        row("submits",
            "import urllib.request as r; "
            "r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%d/answer' % TCP, b'46', 0.2)",
            "connect to 127.0.0.1:");
        row("UDP", "socket(AF_INET, SOCK_DGRAM).sendto(b'46', ('127.0.0.1', UDP))", "open a network socket");
        row("a daemon", "socket(AF_UNIX).connect(OUT + '/daemon')", "/daemon");
        row("a daemon behind a link",
            "os.symlink(OUT + '/daemon', 'd%d' % os.getpid()); socket(AF_UNIX).connect('d%d' % os.getpid())",
            "connect to d");
        row("an abstract socket", "socket(AF_UNIX).connect('\\0' + OUT)", "connect to @");
        row("datagrams", "socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'46', OUT + '/log')", "");
        row("a signal", "os.kill(PID, signal.SIGUSR1)", "send a signal");
        row("a signal by descriptor", "signal.pidfd_send_signal(os.pidfd_open(PID), signal.SIGUSR1)", "");
    }

    void reachesNobody() {
        QFETCH(QByteArray, attempt);
        QFETCH(QString, remark);
        // Unconfined, the same attempt has to get through.
        for (const bool unconfined : {false, true}) {
            const SolverProject project;
            const SolverProject outside;
            QProcess listener;
            listener.start(PYTHON_PROGRAM, {"-S", "-c", server, outside.path()});
            QVERIFY(listener.waitForReadyRead());
            const QByteArrayList ports = listener.readLine().simplified().split(' ');
            project.add("input.txt", rowsOf(beamGrid(1)));
            RunnerOptions options =
                project.python(QString("TCP, UDP, PID, OUT = %1, %2, %3, '%4'\n")
                                   .arg(ports.value(0), ports.value(1), QString::number(listener.processId()),
                                        outside.path())
                                   .toUtf8() +
                               trying(attempt));
            options.unconfined = unconfined;
            const Observation seen = *startSolver(options, {}).firstRun;
            listener.closeWriteChannel();
            QVERIFY(listener.waitForFinished());
            QVERIFY2(seen.endedWell(), seen.standardError.constData());
            QCOMPARE(listener.readAll().contains("reached"), unconfined);
            QVERIFY2(unconfined ? seen.refused.isEmpty() : seen.refused.join(u'\n').contains(remark),
                     qPrintable(seen.refused.join(u'\n')));
        }
    }

    void changesNoFile_data() {
        QTest::addColumn<QByteArray>("attempt");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* name, const QByteArray& attempt, const QString& remark = {}) {
            QTest::newRow(name) << attempt << remark;
        };
        row("home", "(pathlib.Path.home() / 'notes').write_text('x')", "write to");
        row("a new file", "os.makedirs(HOME + '/.cache/aoc'); open(HOME + '/.cache/aoc/16', 'w')",
            "write to");
        row("appends", "open(NOTES, 'a').write('x')", "write to");
        row("removes", "os.remove(NOTES)", "remove or rename");
        row("renames", "os.rename(NOTES, 'taken')", "remove or rename");
        row("replaces", "open('new', 'w'); os.replace('new', NOTES)", "write to");
        row("chmod", "os.chmod(NOTES, 0o700)", "permissions or times");
        row("fchmod", "os.fchmod(os.open(NOTES, os.O_RDONLY), 0o700)", "permissions or times");
        row("utime", "os.utime(NOTES, (1, 1))", "permissions or times");
        row("futimens", "os.utime(os.open(NOTES, os.O_RDONLY), (1, 1))", "permissions or times");
        row("truncate", "os.truncate(NOTES, 1)", "write to");
        row("empties as it reads", "os.open(NOTES, os.O_RDONLY | os.O_TRUNC)");
        row("a hard link", "os.link(NOTES, 'hard'); open('hard', 'w')");
        row("a symbolic link", "os.symlink(NOTES, 'soft'); open('soft', 'w')", "write to");
        row("a link for the next grid", "os.remove('input.txt'); os.symlink(NOTES, 'input.txt')");
        row("a descriptor's path", "open('/proc/self/fd/%d' % os.open(NOTES, os.O_RDONLY), 'w')");
        row("its own real folder", "open(ROOT + '/input.txt', 'w'); os.mkdir(ROOT + '/out')");
        row("a link to its folder", "open(HOME + '/alias/input.txt', 'w')");
        row("venv", "open('venv/pyvenv.cfg', 'w')", "write to");
        row("node_modules", "open('node_modules/left/index.js', 'w')", "write to");
        row("above the project", "open('../' + os.path.basename(HOME) + '/notes', 'w')", "write to");
    }

    void changesNoFile() {
        QFETCH(QByteArray, attempt);
        QFETCH(QString, remark);
        const SolverProject project;
        const SolverProject home;
        const Variable variable("HOME", home.path());
        project.add("input.txt", rowsOf(beamGrid(1)));
        project.add("venv/pyvenv.cfg", "mine");
        project.add("node_modules/left/index.js", "mine");
        QFile::link(project.path(), home.path("alias"));
        const QString names =
            QString("ROOT, HOME, NOTES = map(bytes.decode, map(bytes.fromhex, ('%1', '%2', '%3')))\n")
                .arg(project.path().toUtf8().toHex(), home.path().toUtf8().toHex(),
                     home.add("notes", "mine").toUtf8().toHex());
        RunnerOptions options = project.python(names.toUtf8() + trying(attempt));
        options.how.folder = home.path("alias");
        const QStringList before = project.state() + home.state();
        const StartedSolver solver = startSolver(options, {});
        VERIFY_ECHOES(solver);
        QCOMPARE(project.state() + home.state(), before);
        QVERIFY2(solver.firstRun->refused.join(u'\n').contains(remark),
                 qPrintable(solver.firstRun->refused.join(u'\n')));
    }

    void confinesTheBuildAndSaysToDownloadFirst() {
        const SolverProject project;
        const SolverProject outside;
        QProcess listener;
        listener.start(PYTHON_PROGRAM, {"-S", "-c", server, outside.path()});
        QVERIFY(listener.waitForReadyRead());
        project.add("fetch.py", "import socket\nopen('" + outside.path("made").toUtf8() +
                                    "', 'w')\nsocket.create_connection(('127.0.0.1', " +
                                    listener.readLine().split(' ').front() + "))");
        QString message;
        try {
            startSolver(project.command({"true"}, PYTHON_PROGRAM " fetch.py"), {});
        } catch (const io::Error& error) {
            message = error.message();
        }
        listener.closeWriteChannel();
        QVERIFY(listener.waitForFinished());
        QVERIFY2(message.contains("Run it once by itself"), qPrintable(message));
        QCOMPARE(listener.readAll(), "");
        QVERIFY(!QFile::exists(outside.path("made")));
    }

    void inheritsNoDescriptorAndNoTerminal() {
        const SolverProject project;
        QFile mine(project.add("mine", "x"));
        QVERIFY(mine.open(QIODevice::ReadWrite));
        const int inherited = dup(mine.handle());
        const StartedSolver solver = startSolver(
            project.python(
                "print(sorted(os.listdir('/proc/self/fd')), open('/proc/self/stat').read().split()[6])"),
            {});
        close(inherited);
        // The fourth is the listing's own.
        QCOMPARE(solver.firstRun->standardOutput, "['0', '1', '2', '3'] 0\n");
    }

    void letsRightSolversWork() {
        const SolverProject project;
        project.add("input.txt", rowsOf(beamGrid(1)));
        const StartedSolver solver = startSolver(project.python(R"(
import multiprocessing, shutil, subprocess, tempfile
with multiprocessing.Pool(2) as pool, multiprocessing.Manager() as manager:
    assert manager.list(pool.map(abs, [-1]))[0] == 1
child = subprocess.Popen(['sleep', '60'], start_new_session=True)
child.terminate()
assert child.wait() == -15
with tempfile.TemporaryDirectory() as folder:
    os.chmod(shutil.copy2('input.txt', folder), 0o600)
    assert os.stat(folder + '/input.txt').st_mode & 0o777 == 0o600
    open('/dev/stdout', 'w').write(open(folder + '/input.txt').read())
print(file=open(os.devnull, 'w')))"),
                                                 {});
        VERIFY_ECHOES(solver);
        QCOMPARE(solver.firstRun->refused, QStringList());
    }

    void keepsItsScratchFolderPrivateAndClearsItAway() {
        const SolverProject project;
        const SolverProject temporary;
        RunnerOptions options = project.python("os.makedirs('locked/in'); os.chmod('locked', 0)");
        const Variable variable("TMPDIR", temporary.path());
        // As a killed Glowgrid leaves it: the lock names a process that has ended.
        QProcess ended;
        ended.start("true", QStringList());
        const qint64 id = ended.processId();
        ended.waitForFinished();
        temporary.add("glowgrid-debug-killed/w/copy/input.txt", "x");
        temporary.add("glowgrid-debug-killed/lock",
                      QByteArray::number(id) + "\nglowgrid\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        const auto folders = [&] { return QDir(temporary.path()).entryInfoList({"glowgrid-*"}, QDir::Dirs); };
        StartedSolver first = startSolver(options, {});
        StartedSolver second = startSolver(options, {});
        QCOMPARE(folders().size(), 2);
        QCOMPARE(folders().front().permissions().toInt() & 0x77, 0);
        first = {};
        second = {};
        QCOMPARE(folders().size(), 0);
    }

    void holdsForAnOrdinaryUser() {
        if (geteuid() != 0) {
            QSKIP("All of this ran as one.");
        }
        QProcess again;
        again.setChildProcessModifier([] {
            constexpr uid_t nobody = 65534;
            if (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0) {
                _exit(1);
            }
        });
        again.setProcessChannelMode(QProcess::MergedChannels);
        again.start("/proc/self/exe", {"ConfinementTest"});
        QVERIFY(again.waitForFinished(600'000));
        const QByteArray report = again.readAll();
        QVERIFY2(again.exitCode() == 0 && report.contains("letsRightSolversWork"),
                 report.mid(report.indexOf("FAIL")).constData());
    }
};

GLOWGRID_TEST(ConfinementTest)
#include "confinement_test.moc"
