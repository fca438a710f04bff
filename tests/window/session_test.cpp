#include "state/solver/solver_setup.h"
#include "support/save_file.h"
#include "support/suite.h"
#include "support/systems.h"
#include "user/user.h"

#include <QLineEdit>
#include <QProcess>
#include <QSettings>

using namespace glowgrid;
using test::User;

class SessionTest : public QObject {
    Q_OBJECT

    static QStringList recoveryFiles() { return QDir(RecoveryFile::folder()).entryList({"*.recovery"}); }
    static void leaveRecoveryFile(const QByteArray& bytes) {
        User::forgetThePast();
        QDir().mkpath(RecoveryFile::folder());
        test::saveFile(RecoveryFile::folder() + "/left.recovery", bytes.toStdString());
    }
    static void leaveSettings(const char* name, const QString& grid, const QString& folder) {
        User::forgetThePast();
        QByteArray stored = test::contents(test::dataPath("stored/") + name);
        stored.replace("@GRID@", grid.toUtf8()).replace("@FOLDER@", folder.toUtf8());
        QDir().mkpath(QFileInfo(QSettings().fileName()).path());
        test::saveFile(QSettings().fileName(), stored.toStdString());
    }

private slots:
    void reopensTheLastTabs() {
        const QString ring = test::dataPath("grids/beam-ring.txt");
        {
            const User user({ring, test::dataPath("grids/octopus-zeros.txt")});
            user.press("Ctrl+Tab");
            user.click(user.at(Entry{Side::Bottom, 2}));
            user.press("Ctrl+Q");
        }
        const User user({}, User::Past::Kept);
        QCOMPARE(user.tabCount(), 2U);
        QCOMPARE(user.document().source().path, ring);
        QVERIFY((user.simulation().position().entry == Entry{Side::Bottom, 2}));
        QVERIFY(Session::recentFiles().contains(ring));
    }

    void recoversAKilledCopysWorkButNotARunningOnes() {
        User::forgetThePast();
        QProcess other;
        other.start(GLOWGRID_PROGRAM, {"-"});
        other.write("/-\n|\\\n");
        other.closeWriteChannel();
        QVERIFY(test::eventually([] { return !recoveryFiles().empty(); }));
        QVERIFY(!User({}, User::Past::Kept).reads().contains("unsaved work"));

        other.kill();
        QVERIFY(other.waitForFinished(test::patience));
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QVERIFY(test::eventually(
            [&] { return !user.workspace().pages().empty() && user.grid() == "/-\n|\\\n"; }));
        QVERIFY(user.document().modified());
    }

    void keepsARecoveryFileOnlyWhileWorkIsUnsaved() {
        const User user(Grid(Kind::Beam, {2, 1}));
        user.type("|");
        QVERIFY(test::eventually([] { return recoveryFiles().size() == 1; }));
        QCOMPARE(RecoveryFile(RecoveryFile::folder() + '/' + recoveryFiles()[0]).read().grid->text(), "|.\n");
        QCOMPARE(test::contents(user.path()), "..\n");
        user.press("Ctrl+S");
        QVERIFY(test::eventually([] { return recoveryFiles().empty(); }));
    }

    void anIgnoredOfferComesAgain() {
        leaveRecoveryFile(test::contents(test::dataPath("stored/version1.recovery")));
        User({}, User::Past::Kept).press("Ctrl+Q");
        const User user({}, User::Past::Kept);
        user.choose("Discard");
        QVERIFY(test::eventually([] { return recoveryFiles().empty(); }));
    }

    void opensAStoredRecoveryFile() {
        leaveRecoveryFile(test::contents(test::dataPath("stored/version1.recovery")));
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QVERIFY(test::eventually([&] { return user.document().source().name == "notes.md"; }));
        QVERIFY(user.document().grid() == test::sampleGrid("beam-ring.txt"));
        QCOMPARE(user.document().source().path, "/nowhere/notes.md");
        QVERIFY(user.document().source().hasOtherContent);
    }

    void opensAStoredRecoveryFileOfVersion2() {
        leaveRecoveryFile(test::contents(test::dataPath("stored/version2.recovery")));
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QCOMPARE(user.document().source().path, "/nowhere/torus.glowgrid");
        QCOMPARE(user.document().grid().text(), "99\n98\n");
        QVERIFY(user.document().grid().rules().edges == Edges::Wrap);
        QCOMPARE(user.document().details().note, "Watch the corners.");
        QCOMPARE(user.figure("figure1"), "3");
    }

    void opensAStoredRecoveryFileOfALaterStep() {
        leaveRecoveryFile(test::contents(test::dataPath("stored/version2-later-step.recovery")));
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QCOMPARE(user.grid(), "12\n34\n");
        QCOMPARE(user.figure("part1"), "hidden");
        QVERIFY(user.document().source().startsAtLaterStep);
    }

    void hiddenAnswersOutliveClosingAndACrash() {
        {
            const User user({test::dataPath("grids/beam-ring.txt")});
            user.press("Ctrl+Shift+H Ctrl+W Ctrl+Shift+T");
            QCOMPARE(user.figure("part1"), "hidden");
            user.press("Ctrl+C Ctrl+Shift+O");
            QVERIFY(test::eventually([] { return recoveryFiles().size() == 1; }));
            user.press("Ctrl+Tab Ctrl+Shift+H Ctrl+Tab Ctrl+Shift+H");
            const RecoveryFile file(RecoveryFile::folder() + '/' + recoveryFiles()[0]);
            // Windows cannot replace a file while it is being read.
            QVERIFY(test::eventually([&] {
                QTest::qWait(500);
                return file.read().hidesAnswers;
            }));
            user.press("Ctrl+Tab Ctrl+Shift+H");
        }
        const User user({}, User::Past::Kept);
        QCOMPARE(user.figure("part1"), "hidden");
        user.choose("Restore");
        QCOMPARE(user.tabCount(), 2U);
        QCOMPARE(user.figure("part1"), "hidden");
    }

    void aRecoveryFileThatIsCutShortIsNotTakenForWhole() {
        const auto refused = [](const QByteArray& bytes) {
            leaveRecoveryFile(bytes);
            QVERIFY_THROWS_EXCEPTION(io::Error,
                                     RecoveryFile(RecoveryFile::folder() + "/left.recovery").read());
        };
        const QByteArray whole = test::contents(test::dataPath("stored/version2.recovery")).trimmed();
        for (qsizetype length = 0; length < whole.size(); length += length < whole.indexOf('\n') ? 20 : 3) {
            refused(whole.left(length));
        }
        refused(test::contents(test::dataPath("stored/version1.recovery")).chopped(6));
    }

    void aDamagedLockHidesNoWork() {
        for (const char* lock : {"", "junk", "1\nglowgrid\nanother host\n"}) {
            leaveRecoveryFile(test::contents(test::dataPath("stored/version1.recovery")));
            test::saveFile(RecoveryFile::folder() + "/left.recovery.lock", lock);
            QCOMPARE(RecoveryFile::claimAbandoned().size(), 1U);
        }
    }

    void restoredWorkStillAsksBeforeOverwritingAnotherProgramsVersion() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("grid.txt");
        test::saveFile(path, "..\n");
        {
            const User user({path});
            user.type("|");
            test::saveFile(path, "///\n");
            QVERIFY(user.comesToRead("has changed on the disk"));
            user.type("-");
            user.window().rescue();
        }
        User user({}, User::Past::Kept);
        user.choose("Restore");
        QCOMPARE(user.grid(), "|-\n");
        user.expectQuestion("Cancel");
        user.press("Ctrl+S");
        QVERIFY(user.dialogsCame());
        QCOMPARE(test::contents(path), "///\n");
    }

    void restoresTabsInTheirOrderAndAtTheirPlace() {
        {
            const User user({test::dataPath("grids/octopus-example.txt")});
            user.press("PgDown PgDown");
            user.pick("example.ring.txt");
            user.click(user.at(Entry{Side::Top, 3}));
            user.press("Ctrl+Q");
        }
        const User user({}, User::Past::Kept);
        QVERIFY(&user.page() == user.workspace().pages().back().get());
        QVERIFY((user.simulation().position().entry == Entry{Side::Top, 3}));
        user.press("Ctrl+Tab");
        QCOMPARE(user.figure("figure1"), "2");
    }

    void believesNoStoredCountOrPlace() {
        User::forgetThePast();
        QSettings settings;
        settings.setValue("session/tabs/size", 2'000'000'000);
        settings.setValue("session/tabs/7/address", test::dataPath("grids/beam-ring.txt"));
        settings.setValue("session/tabs/7/entry", "top:4000");
        settings.setValue("session/current", "");
        const User user({}, User::Past::Kept);
        QCOMPARE(user.tabCount(), 1U);
        QCOMPARE(user.figure("figure1"), "8");
    }

    void leavesANewerRecoveryFileAlone() {
        leaveRecoveryFile("{\"version\":3}\n..\n");
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QVERIFY(user.comesToRead("newer Glowgrid"));
        QCOMPARE(recoveryFiles().size(), 1);
    }

    void opensStoredSettingsAndRunsNothing() {
        const QTemporaryDir folder;
        const QString ring = test::dataPath("grids/beam-ring.txt");
        leaveSettings("settings.conf", ring, folder.path());

        User user({}, User::Past::Kept);
        QCOMPARE(user.workspace().pages().front()->document().source().name, "Ring");
        QCOMPARE(user.document().source().path, ring);
        QVERIFY((user.simulation().position().entry == Entry{Side::Top, 1}));
        QCOMPARE(Session::recentFiles(), QStringList({ring, "/nowhere/older.txt"}));
        QVERIFY(user.window().palette().window().color().lightness() < 64);
        QVERIFY(!user.window().preferences().softenFlashes());
        user.expectDialog([&] {
            const QString offered =
                user.find<QLineEdit>("command").text() + '|' + user.find<QLineEdit>("folder").text();
            const QString told = user.reads();
            user.press("Esc");
            QCOMPARE(offered, "touch ran|" + folder.path());
            QVERIFY2(told.contains(test::onWindows
                                       ? R"x(--as input.txt --answer "Answer: (\d+)" --timeout 7)x"
                                       : R"(--as input.txt --answer 'Answer: (\d+)' --timeout 7)"),
                     qPrintable(told));
        });
        user.press("F4");
        QVERIFY(user.dialogsCame());
        user.settle();
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void opensStoredPreferencesKeysAndSolvers() {
        const QTemporaryDir folder;
        const QString grids = folder.filePath("grids.py");
        test::saveFile(grids, "a = ['555', '555', '556']\nb = ['123', '234', '112']\n");
        leaveSettings("settings2.conf", grids, folder.path());

        const User user({}, User::Past::Kept);
        user.settle();
        QCOMPARE(user.grid(), "456\n567\n445\n");
        QVERIFY(user.page().tab().model.hidesAnswers());
        const Preferences& preferences = user.window().preferences();
        QCOMPARE(preferences.palette(), "glacier");
        QVERIFY(preferences.reduceMotion() && preferences.presentByWave() && !preferences.sidePanel());
        QCOMPARE(preferences.sidePanelWidth(), 310);
        user.press("Ctrl+Alt+H");
        user.settle();
        QCOMPARE(user.grid(), "654\n765\n544\n");

        const SolverSetup setup = setupFor(folder.path(), {});
        QCOMPARE(setup.how.command, QStringList({"touch", "ran it"}));
        QCOMPARE(setup.how.build, "touch built");
        QCOMPARE(setup.how.standardInput, "grid.txt");
        QVERIFY(setup.longestRun == std::chrono::seconds(7) && !setup.followsSaves);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("grids.py"));
    }
};

GLOWGRID_TEST(SessionTest)
#include "session_test.moc"
