#include "debugger/solvers/workshop.h"
#include "reference/plain_beam.h"
#include "user/user.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTextBlock>

using namespace glowgrid;
using test::User;
using test::Workshop;

namespace {

constexpr auto rightSolver = "print(lit(read()))";
constexpr auto forgetfulSolver = "print(lit(read(), key=lambda beam, splits: beam[:2]))";

/// A user with an input and a solver of their own, in a folder.
class Puzzler : public User {
public:
    explicit Puzzler(const QByteArray& source) {
        workspace().remove(page());
        project.add("input.txt", Workshop::textOf(input));
        rewrite(source);
    }

    void rewrite(const QByteArray& source) const { project.python(source); }

    /// Confirms the next dialog with this command, and waits for it to close.
    void expectToRun(const QString& line = PYTHON_PROGRAM " -S solve.py") {
        expectDialog([this, line] {
            consent();
            retype(line);
            test::eventually([] { return QApplication::activeModalWidget() == nullptr; });
        });
    }
    /// Ticks the box that a dialog shows where solvers cannot be confined.
    void consent() const {
        if (test::unconfined) {
            QWidget* const focus = QApplication::focusWidget();
            hit("Alt+A");
            // A mnemonic holds the box down for a moment.
            test::eventually([] {
                const auto* box = qobject_cast<QCheckBox*>(QApplication::focusWidget());
                return box == nullptr || !box->isDown();
            });
            focus->setFocus();
        }
    }
    void retype(const QString& line) const {
        press("Ctrl+A");
        type(line);
        hit("Return");
    }
    void debug() {
        expectToRun();
        dropFile(project.path("solve.py"));
    }
    /// The command that is offered for a path, which is then declined.
    QString offerFor(const QString& path) {
        QString line;
        expectDialog([&] {
            line = find<QLineEdit>("command").text();
            press("Esc");
        });
        dropFile(path);
        return line;
    }

    bool comesToTab(const QString& name) const {
        return test::eventually([&] { return tabCount() > 0 && document().source().name.startsWith(name); });
    }
    /// Scrolls the verdict to the button first.
    void ask(const QString& text) const {
        for (QAbstractButton* button : find<QWidget>("verdict").findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text) {
                at(*button);
                page().frontPanel()->ensureWidgetVisible(button);
            }
        }
        choose(text);
    }

    Workshop project;
    Grid input = Workshop::ownBeam();
};

/// It hangs, with a child. Both have the name of `folder` in their command lines or, on Windows, hold a file
/// in it open, which then cannot be removed.
QByteArray stallingSolver(const QString& folder) {
    if (test::onWindows) {
        return "read()\nimport subprocess\nhold = \"import os, time; file = open('" + folder.toUtf8() +
               "/' + str(os.getpid()), 'w'); time.sleep(300)\"\n"
               "subprocess.Popen([sys.executable, '-S', '-c', hold])\nexec(hold)";
    }
    return QString("read()\nos.fork()\nos.execv(sys.executable, [sys.executable, '-S', '-c', 'import time; "
                   "time.sleep(300)', 'stalls in %1'])")
        .arg(QFileInfo(folder).fileName())
        .toUtf8();
}

qsizetype livingSolvers(const QTemporaryDir& folder) {
    if (test::onWindows) {
        return std::ranges::count_if(QDir(folder.path()).entryList(QDir::Files), [&](const QString& name) {
            return !QFile::remove(folder.filePath(name));
        });
    }
    return std::ranges::count_if(QDir("/proc").entryList(QDir::Dirs), [&](const QString& process) {
        return test::contents("/proc/" + process + "/cmdline")
            .contains("stalls in " + QFileInfo(folder.path()).fileName().toUtf8());
    });
}

class DesktopEditor : public QObject {
    Q_OBJECT
public:
    QUrl opened;

public slots:
    void open(const QUrl& file) { opened = file; }
};

} // namespace

class SolverWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedSolverGetsItsVerdictBesideTheFailingGrid() {
        Puzzler user(forgetfulSolver);
        const QStringList before = user.project.state();
        user.debug();
        QVERIFY(user.comesToTab("Failing"));
        QCOMPARE(user.tabCount(), 1U);
        const Grid grid = user.document().grid();
        QVERIFY(grid.size().area() <= 25);
        QVERIFY(user.reads().contains("Your solver fails part 1."));
        QVERIFY(user.reads().contains(QString("part 1 is %1, but").arg(plain::energized(grid, {}))));
        QVERIFY(!user.page().conceals());
        QCOMPARE(user.project.state(), before);
        QVERIFY(!user.view().differences());

        QVERIFY(!user.reads().contains("Likely"));
        user.press("Shift+F4");
        QVERIFY(user.reads().contains("Likely"));
        const QString named = user.reads();
        user.ask("Hint: Show the Fix");
        QVERIFY(user.reads().size() > named.size());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.ask("Hint: Show the Fix"));

        const QString answer = QString("your input part 1 is %1 ").arg(plain::energized(user.input, {}));
        QVERIFY(!user.reads().contains(answer));
        user.ask("Reveal My Input's Answers");
        QVERIFY(user.reads().contains(answer));

        user.expectFileDialog(user.path(""));
        user.ask("Save the Grid as a Test…");
        QCOMPARE(test::contents(user.path("beam-failing.txt")), Workshop::textOf(grid));
        QCOMPARE(
            QJsonDocument::fromJson(test::contents(user.path("answers.json")))["beam-failing.txt"]["part1"]
                .toInt(),
            int(plain::energized(grid, {})));

        user.press("F6");
        user.type(grid.text().front() == '/' ? "-" : "/");
        QVERIFY(!user.reads().contains("On this"));
        user.press("Ctrl+Z");
        QVERIFY(user.reads().contains("On this"));
        user.press("Ctrl+Y");
        user.ask("Show the Failing Grid");
        QVERIFY(user.comesToRead("On this"));
        QVERIFY(user.document().grid() == grid);
        user.press("Ctrl+Tab");
        QVERIFY(user.document().modified() && !user.reads().contains("Your solver"));
    }

    void eachSaveRunsItAgainInTheSameTab() {
        Puzzler user(forgetfulSolver);
        user.debug();
        QVERIFY(user.comesToTab("Failing"));
        const Grid first = user.document().grid();
        user.rewrite("rows = read()\nprint('Part 1:', len(rows[0]))\n"
                     "print('\\n'.join('.#'[y == 0] * len(row) for y, row in enumerate(rows)))");
        QVERIFY(test::eventually(
            [&] { return user.document().grid() != first && user.reads().contains("On this"); }));
        QCOMPARE(user.tabCount(), 1U);
        QVERIFY(user.reads().contains("In what it printed"));
        QVERIFY(test::eventually([&] { return user.view().differences().has_value(); }));

        user.ask("Run again on each save");
        user.rewrite(rightSolver);
        QVERIFY(user.comesToRead("has been saved since"));
        QVERIFY(user.reads().contains("fails part 1"));
        user.ask("Run Again");
        QVERIFY(user.comesToTab("Fixed"));
        QVERIFY(user.reads().contains("is right in part 1") && !user.reads().contains("On this"));
        QVERIFY(!user.view().differences());
        QCOMPARE(user.tabCount(), 1U);
    }

    void hidesTheAnswersInEveryTabOfTheInput() {
        Puzzler user(rightSolver);
        user.dropFile(user.write("copy.txt", Workshop::textOf(user.input)));
        const Page& openBefore = user.page();
        user.dropFile(user.write("other.txt", "..\n..\n"));
        const Page& other = user.page();
        user.debug();
        QVERIFY(user.comesToRead("is right in part 1"));
        QVERIFY(user.comesToTab("Your input"));
        QVERIFY(user.document().grid() == user.input);
        QVERIFY(user.page().conceals() && openBefore.conceals() && !other.conceals());
        user.dropFile(user.project.path("input.txt"));
        QVERIFY(user.page().conceals() && !user.reads().contains("Your solver"));
    }

    void showsTheFaultyLineAndThenItsPatch() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("Starting hundreds of solvers from a sanitized process takes minutes.");
#endif
        Puzzler user("rows = read()\ncount = lit(rows) + 1\nprint(count)");
        const QStringList before = user.project.state();
        user.debug();
        QVERIFY(user.comesToTab("Failing") && user.comesToRead("Your solver fails"));
        user.ask("Find the Faulty Line");
        QVERIFY(user.comesToRead("makes it right"));
        const auto marks = [&] { return user.find<QPlainTextEdit>().extraSelections(); };
        QVERIFY(test::eventually([&] { return !marks().isEmpty(); }));
        const QTextBlock line = marks().front().cursor.block();
        QCOMPARE(line.text(), "count = lit(rows) + 1");
        // The tests' Python for Windows has no Pygments.
        QVERIFY(test::onWindows || line.textFormats().size() > 1);
        QVERIFY(marks().front().cursor.selectedText().startsWith(line.text()));

        // Windows would start Notepad.
        if (!test::onWindows) {
            DesktopEditor editor;
            QDesktopServices::setUrlHandler("file", &editor, "open");
            user.ask("Open solve.py:4 in My Editor");
            QDesktopServices::unsetUrlHandler("file");
            QCOMPARE(editor.opened.toLocalFile(), user.project.path("solve.py"));
        }

        user.ask("Hint: Show the Change");
        user.expectFileDialog(user.path("fix.patch"));
        user.ask("Save as a Patch…");
        QVERIFY(test::contents(user.path("fix.patch")).contains("\n-count = lit(rows) + 1\n"));
        QCOMPARE(user.project.state(), before);
    }

    void aClickOnANumberSettlesADoubt() {
        Puzzler user("print(lit(read()))\nprint(best(read()) * 7 + 1000)");
        user.debug();
        QVERIFY(user.comesToRead("no verdict yet on part 2"));
        // The click does not return until its menu has closed.
        QTimer poll;
        poll.callOnTimeout([] {
            if (QWidget* const menu = QApplication::activePopupWidget()) {
                QTest::keyClick(menu, Qt::Key_Up);
                QTest::keyClick(menu, Qt::Key_Return);
            }
        });
        poll.start(20);
        user.ask("None of These");
        QVERIFY(user.comesToRead("is right in part 1"));
        user.ask("Run Again");
        QVERIFY(user.comesToRead("is right in part 1"));
    }

    void marksAFolderOfSolvers() {
        Puzzler user("print('energized', lit(read('input.txt')))");
        user.project.python("print('energized', lit(read('input.txt')) - 1)", "ann.py");
        QStringList marks;
        user.expectDialog([&] {
            const QTableWidget& table = user.find<QTableWidget>();
            marks << table.item(0, 1)->text();
            user.consent();
            user.choose("Judge All");
            test::eventually([&] { return !table.item(1, 1)->text().isEmpty(); });
            marks << table.item(0, 0)->text() << table.item(0, 4)->text() << table.item(1, 1)->text();
            user.press("Esc");
        });
        user.dropFile(user.project.path());
        QCOMPARE(marks, QStringList({"", "ann.py", "The start tile is not counted", "agrees"}));
    }

    void drawsTheLoopOfAHang() {
        Puzzler user("print(lit(read(), key=lambda beam, splits: beam[:2] if splits else None))");
        user.debug();
        QVERIFY(user.comesToTab("Failing"));
        QVERIFY(user.reads().contains("circles for ever"));
        const Grid& grid = user.document().grid();
        const auto onLoop = [&] {
            int count = 0;
            for (int i = 0; i < int(grid.size().area()); ++i) {
                count += int(
                    user.view().describe(Point{i % grid.width(), i / grid.width()}).contains("on the loop"));
            }
            return count;
        };
        QVERIFY(onLoop() >= 6);
        user.press("F6");
        user.type(grid.text().front() == '/' ? "-" : "/");
        QVERIFY(!user.view().describe(Point{1, 1}).contains("on the loop"));
    }

    void tellsWhatIsInTheWayNextToTheCommand() {
        Puzzler user("print('<b>no grid</b>')");
        user.project.add("reads stdin.py",
                         "from puzzles import *\nimport sys\nprint(lit(sys.stdin.read().split()))");
        QStringList told;
        user.expectDialog([&] {
            user.consent();
            for (const auto& [line, words] : {std::pair("a | b", "No shell"),
                                              {"./absent", "Cannot start"},
                                              {PYTHON_PROGRAM " -S solve.py", "no verdict"}}) {
                user.retype(line);
                told << (user.comesToRead(words) ? "" : words);
            }
            told << user.find<QPlainTextEdit>().toPlainText();
            user.retype(PYTHON_PROGRAM " -S 'reads stdin.py' < input.txt");
            test::eventually([] { return QApplication::activeModalWidget() == nullptr; });
        });
        user.dropFile(user.project.path("solve.py"));
        QCOMPARE(told.join(""), "<b>no grid</b>");
        QVERIFY(user.comesToRead("is right in part 1"));
    }

    void remembersEachCommandButRunsNoneUnasked() {
        const QTemporaryDir outside;
        Puzzler user(stallingSolver(outside.path()));
        const QString python = test::onWindows ? "python" : "python3";
        QCOMPARE(user.offerFor(user.project.path("solve.py")), python + " solve.py");
        QCOMPARE(livingSolvers(outside), 0);
        user.rewrite(rightSolver);
        user.debug();
        QVERIFY(user.comesToRead("is right"));
        user.press("Ctrl+W");
        user.rewrite(stallingSolver(outside.path()));

        QCOMPARE(user.offerFor(user.project.path("solve.py")), PYTHON_PROGRAM " -S solve.py");
        QCOMPARE(user.offerFor(user.project.path()), PYTHON_PROGRAM " -S solve.py");
        user.project.add("day11.py", "");
        QCOMPARE(user.offerFor(user.project.path("day11.py")), python + " day11.py");
        user.project.add("input.txt", Workshop::textOf(user.input) + '\n');
        QTest::qWait(500);
        QCOMPARE(livingSolvers(outside), 0);
    }

    void aSourceThatHoldsAGridStillOpensAsOne() {
        User user;
        const QByteArray rows = Workshop::textOf(Workshop::ownBeam());
        const QString path = user.write("day16.py", "GRID = r\"\"\"\n" + rows + "\"\"\"\nprint(GRID)\n");
        user.expectQuestion("Open as a Grid");
        user.dropFile(path);
        QCOMPARE(user.grid(), rows);
        user.press("Ctrl+W");
        user.expectFileDialog(path);
        user.press("Ctrl+O");
        QCOMPARE(user.grid(), rows);
    }

    void noSolverOutlivesItsRun_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"cancel", "close the tab", "quit"}) {
            QTest::newRow(ending) << ending;
        }
    }

    void noSolverOutlivesItsRun() {
        QFETCH(QString, ending);
        const QTemporaryDir outside;
        auto user = std::make_unique<Puzzler>(forgetfulSolver);
        user->debug();
        QVERIFY(user->comesToTab("Failing"));
        user->rewrite(stallingSolver(outside.path()));
        QVERIFY(test::eventually([&] { return livingSolvers(outside) >= 2; }));
        QVERIFY(!user->reads().contains("On this"));
        if (ending == "cancel") {
            user->ask("Cancel");
            QVERIFY(user->reads().contains("Cancelled."));
        } else if (ending == "quit") {
            user.reset();
            QCOMPARE(livingSolvers(outside), 0);
        } else {
            user->press("Ctrl+W");
        }
        QVERIFY(test::eventually([&] { return livingSolvers(outside) == 0; }));
    }
};

GLOWGRID_TEST(SolverWindowTest)
#include "solver_test.moc"
