#include "support/save_file.h"
#include "support/suite.h"
#include "user/user.h"

#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QSpinBox>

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
        QCOMPARE(user.desk().workspace.tabs().size(), 2U);
        QCOMPARE(user.document().source().path, ring);
        QVERIFY((user.controller().position().entry == Entry{Side::Bottom, 2}));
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
            [&] { return !user.desk().workspace.tabs().empty() && user.grid() == "/-\n|\\\n"; }));
        QVERIFY(user.document().modified());
    }

    void keepsARecoveryFileOnlyWhileWorkIsUnsaved() {
        const User user(Grid(Kind::Beam, {2, 1}));
        user.type("|");
        QVERIFY(test::eventually([] { return recoveryFiles().size() == 1; }));
        QCOMPARE(RecoveryFile(RecoveryFile::folder() + '/' + recoveryFiles()[0]).read().grid.text(), "|.\n");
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

    void leavesANewerRecoveryFileAlone() {
        leaveRecoveryFile("{\"version\":2}\n..\n");
        const User user({}, User::Past::Kept);
        user.choose("Restore");
        QVERIFY(user.comesToRead("newer Glowgrid"));
        QCOMPARE(recoveryFiles().size(), 1);
    }

    void opensStoredSettingsAndRunsNothing() {
        User::forgetThePast();
        const QTemporaryDir folder;
        const QString ring = test::dataPath("grids/beam-ring.txt");
        QByteArray stored = test::contents(test::dataPath("stored/settings.conf"));
        stored.replace("@GRID@", ring.toUtf8()).replace("@FOLDER@", folder.path().toUtf8());
        test::saveFile(QSettings().fileName(), stored.toStdString());

        const User user({}, User::Past::Kept);
        QCOMPARE(user.desk().workspace.tabs().front()->document.source().name, "Ring");
        QCOMPARE(user.document().source().path, ring);
        QVERIFY((user.controller().position().entry == Entry{Side::Top, 1}));
        QCOMPARE(Session::recentFiles(), QStringList({ring, "/nowhere/older.txt"}));
        QVERIFY(user.window().palette().window().color().lightness() < 64);
        QVERIFY(!user.controller().softening());
        user.press("F4");
        QCOMPARE(user.find<QLineEdit>("command").text(), "touch ran");
        QCOMPARE(user.find<QLineEdit>("answerPattern").text(), "Answer: (\\d+)");
        QCOMPARE(user.find<QLineEdit>("inputName").text(), "input.txt");
        QCOMPARE(user.find<QSpinBox>("timeLimit").value(), 7);
        user.settle();
        QVERIFY(!user.reads().contains("no answer") && QDir(folder.path()).isEmpty());
    }
};

GLOWGRID_TEST(SessionTest)
#include "session_test.moc"
