#include "state/stamps/stamp_shelf.h"
#include "support/save_file.h"
#include "support/suite.h"
#include "user/user.h"

#include <QClipboard>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QListWidget>
#include <QTreeWidget>

using namespace glowgrid;
using test::User;

class CommandsTest : public QObject {
    Q_OBJECT

    static void rebind(User& user, const QString& command, const QString& key,
                       const std::function<void()>& then) {
        user.expectDialog([&] {
            user.type(command);
            user.click(user.at(user.find<QKeySequenceEdit>()));
            user.press(key);
            then();
            user.choose("Close");
        });
        user.press("F1");
    }

    static void chooseStamp(const User& user, const QString& name) {
        user.press("S");
        const auto& list = user.find<QListWidget>("stamps");
        QVERIFY(test::eventually([&] { return !list.findItems(name, Qt::MatchStartsWith).empty(); }));
        user.click(user.at(*list.viewport(),
                           list.visualItemRect(list.findItems(name, Qt::MatchStartsWith)[0]).center()));
    }

private slots:
    void findsACommandByItsWordsAndRunsIt() {
        User user(Grid::fromText("/.\n"));
        user.expectDialog([&] {
            user.type("no such thing");
            user.press("Return Ctrl+A");
            user.type("rot trans");
            user.press("Down Return");
        });
        user.press("Ctrl+Shift+P");
        QCOMPARE(user.grid(), ".\n\\\n");
    }

    void findsACommandByWhatPeopleCallIt() {
        User user(Grid::fromText("/.\n"));
        for (const auto& [word, name] : {std::pair("video", "Export a"),
                                         {"gif", "Export a"},
                                         {"pdf", "Export a"},
                                         {"energized", "Energized Tiles"},
                                         {"torus", "Change the Rules"},
                                         {"gallery", "Examples"},
                                         {"bfs", "Show the Search"}}) {
            user.expectDialog([&] {
                user.type(word);
                QVERIFY2(user.find<QTreeWidget>().currentItem()->text(0).startsWith(name), word);
                user.press("Esc");
            });
            user.press("Ctrl+Shift+P");
        }
    }

    void keysOfRemovedCommandsGoToTheirSuccessors() {
        User::forgetThePast();
        QSettings().setValue("keys/rule.octopus.neighbours=4", "Ctrl+4");
        QSettings().setValue("keys/besideTab", "Ctrl+Alt+T");
        QSettings().setValue("keys/example.ring.txt", "Ctrl+Alt+R");
        const User user({}, User::Past::Kept);
        Commands& commands = user.window().commands();
        QCOMPARE(commands.action("rules").shortcuts(), keysIn("Ctrl+L; Ctrl+4"));
        QCOMPARE(commands.action("sideBySide").shortcuts(), keysIn("Shift+D; Ctrl+Alt+T"));
        user.press("Ctrl+Alt+R");
        QCOMPARE(user.document().source().name, "Ring");
        commands.rebind("rules", keysIn("Ctrl+5"));
        QCOMPARE(commands.action("rules").shortcuts(), keysIn("Ctrl+5"));
    }

    void theStatusLineNamesKeysAsRebound() {
        const User user(Grid::fromText("12\n"));
        user.hover({1, 1});
        QVERIFY(user.comesToRead("Space plays"));
        user.window().commands().rebind("play", keysIn("K"));
        QVERIFY(user.reads().contains("K plays"));
    }

    void aHighlightedStampIsArmed() {
        const User user(Grid(Kind::Beam, {5, 3}));
        user.press("S");
        const auto& list = user.find<QListWidget>("stamps");
        QVERIFY(test::eventually([&] { return !list.selectedItems().empty(); }));
        user.click(Point{2, 1});
        QCOMPARE(user.grid(), "/.-.\\\n.....\n\\.../\n");
        user.press("Shift+F6 Esc");
        QVERIFY(list.selectedItems().empty());
        QVERIFY(user.page().editor().toolbox().tool() == ToolKind::Brush);
    }

    void aKeyIsReboundAfterItsConflictIsShownAndIsKept() {
        {
            User user(Grid::fromText("/.\n"));
            rebind(user, "flip horiz", "7", [&] { QVERIFY(user.reads().contains("needed on the grid")); });
            rebind(user, "flip horiz", "Z", [&] {
                QVERIFY(user.reads().contains("already the key of “Rotate Right”"));
                user.choose("Reassign");
            });
            user.press("X Z");
            QCOMPARE(user.grid(), ".\\\n");
        }
        User user({}, User::Past::Kept);
        const Commands& commands = user.window().commands();
        QCOMPARE(commands.action("flipHorizontal").shortcut().toString(), "Z");
        QVERIFY(commands.action("rotateRight").shortcut().isEmpty());
        rebind(user, "flip horiz", "K", [&] { user.choose("Usual Key"); });
        QCOMPARE(commands.action("flipHorizontal").shortcut().toString(), "X");
        QCOMPARE(commands.action("rotateRight").shortcut().toString(), "Z");
    }

    void closedTabsComeBackWithTheirDiscardedChanges() {
        User user(Grid::fromText("/.\n"));
        user.press("Ctrl+C Ctrl+Shift+O");
        user.type("|");
        user.expectQuestion("Discard");
        user.press("Ctrl+W Ctrl+W Ctrl+Shift+T");
        QVERIFY(user.document().source().path == user.path() && !user.document().modified());
        user.press("Ctrl+Shift+T");
        QCOMPARE(user.grid(), "|.\n");
        QVERIFY(user.document().modified());
    }

    void theSystemsOwnKeysWorkBesideOurs() {
        const User user(Grid::fromText("/.\n"));
        for (const auto& [id, standard] : {std::pair("redo", QKeySequence::Redo),
                                           {"copy", QKeySequence::Copy},
                                           {"close", QKeySequence::Close}}) {
            const QList<QKeySequence> keys = user.window().commands().action(id).shortcuts();
            QVERIFY2(keys.contains(QKeySequence(standard)), id);
        }
        QCOMPARE(user.window().commands().action("quit").menuRole(), QAction::QuitRole);
        QCOMPARE(user.window().commands().action("about").menuRole(), QAction::AboutRole);
    }

    // For these three, Qt has other keys on a Mac: Cmd+}, Cmd+{ and Ctrl+Cmd+F.
    void everyCommandWouldKeepAKeyOnMacOs() {
        const User user(Grid::fromText("/.\n"));
        QStringList clashing;
        for (const Commands::Listed& listed : user.window().commands().all()) {
            if (std::ranges::any_of(listed.action->shortcuts(), takenByMacOs)) {
                clashing << listed.command.id;
            }
        }
        clashing.sort();
        QCOMPARE(clashing, QStringList({"nextTab", "presentation", "previousTab"}));
    }

    void aSelectionIsKeptAsAStampAndPaintedTurned() {
        {
            User user(Grid::fromText("/-\n"));
            user.expectDialog([&] {
                user.type("<b>Hook");
                user.press("Return");
            });
            user.press("Ctrl+A Shift+S");
            chooseStamp(user, "<b>Hook");
        }
        const User user({}, User::Past::Kept);
        user.dropFile(user.write("blank.txt", "....\n....\n"));
        chooseStamp(user, "<b>Hook");
        user.press("Z");
        user.click(Point{1, 0});
        QCOMPARE(user.grid(), ".\\..\n.|..\n");
        user.press("Ctrl+Z Esc");
        user.click(Point{3, 1});
        QCOMPARE(user.grid(), "....\n.../\n");
    }

    void aStoredStampStillPaints() {
        const User user(Grid(Kind::Beam, {3, 1}));
        QDir().mkpath(StampShelf::folder());
        test::saveFile(StampShelf::folder() + "/1.glowgrid",
                       test::contents(test::dataPath("stored/stamp1.glowgrid")).toStdString());
        chooseStamp(user, "Hook");
        user.click(Point{0, 0});
        QCOMPARE(user.grid(), "/-.\n");
    }

    void theFanStampSplitsABeamInFour() {
        const User user(Grid(Kind::Beam, {4, 7}));
        chooseStamp(user, "Fan");
        user.click(Point{0, 0});
        user.click(user.at(Entry{Side::Left, 3}));
        QCOMPARE(user.figure("figure1"), "16");
    }

    void aDropdownShowsWhichRowIsHighlighted() {
        const User user;
        auto& box = user.find<QComboBox>();
        box.showPopup();
        const QImage list = box.view()->viewport()->grab().toImage();
        const auto colourOf = [&](int row) {
            const QRect rect = box.view()->visualRect(box.model()->index(row, 0));
            return list.pixelColor(rect.right() - 3, rect.center().y());
        };
        QVERIFY(std::abs(colourOf(box.currentIndex()).lightness() - colourOf(0).lightness()) > 60);
        box.hidePopup();
    }
};

GLOWGRID_TEST(CommandsTest)
#include "commands_test.moc"
