#include "glowgrid/core/random_grid.h"
#include "support/file_size_limit.h"
#include "support/systems.h"
#include "user/user.h"

#include <QClipboard>
#include <QMimeData>

using namespace glowgrid;
using test::User;

class FilesTest : public QObject {
    Q_OBJECT

    static Grid original() { return Grid::fromText("...\n...\n"); }
    static constexpr auto edited = "|..\n...\n";

private slots:
    void opensAFileInATab() {
        User user(original());
        user.expectFileDialog(user.write("levels.txt", "12\r\n34"));
        user.press("Ctrl+O");
        QCOMPARE(user.grid(), "12\n34\n");
        QVERIFY(user.window().windowTitle().startsWith("levels.txt"));
        user.press("Ctrl+Tab");
        QVERIFY(user.document().grid() == original());
    }

    void makesARandomGridAndSavesIt() {
        User user;
        user.expectDialog([&] {
            user.press("Shift+Tab Down Tab");
            user.type("4");
            user.press("Tab Tab Space Tab");
            user.type("9");
            user.press("Return");
        });
        user.press("Ctrl+N");
        user.expectFileDialog(user.path("new"));
        user.press("Ctrl+S");
        QCOMPARE(test::contents(user.path("new.txt")).toStdString(),
                 randomGrid(Kind::Octopus, {4, 10}, 9).text());
        QVERIFY(!user.window().isWindowModified());
    }

    void readsEveryFormFromTheClipboard() {
        const User user;
        const QFileInfoList forms = QDir(test::dataPath("forms")).entryInfoList(QDir::Files);
        QVERIFY(!forms.empty());
        for (const QFileInfo& form : forms) {
            QApplication::clipboard()->setText(QTextStream(test::contents(form.filePath())).readAll());
            user.press("Ctrl+Shift+O");
            const bool beam = form.fileName().startsWith("beam");
            QVERIFY2(user.document().grid() ==
                         test::sampleGrid(beam ? "beam-ring.txt" : "octopus-example.txt"),
                     qPrintable(form.fileName()));
        }
        QCOMPARE(std::ssize(user.workspace().pages()), 1 + forms.size());
    }

    void takesDroppedFilesAndText() {
        const User user;
        const auto dropGives = [&](const QMimeData& data, const QString& grid) {
            user.drop(data);
            return test::eventually([&] { return user.grid() == grid; });
        };
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(user.write("dropped.txt", "/|\n"))});
        QVERIFY(dropGives(file, "/|\n"));
        QMimeData text;
        text.setText("[[1, 2], [3, 4]]");
        QVERIFY(dropGives(text, "12\n34\n"));
    }

    void badInputIsMarkedAndChangesNothing() {
        User user(original());
        user.expectFileDialog(user.write("bad.txt", "./..\n..x.\n\\...\n"));
        user.press("Ctrl+O");
        QVERIFY(user.reads().contains("Line 2, column 3"));
        QVERIFY(user.reads().contains("..x.\n  ^"));
        QCOMPARE(user.tabCount(), 1U);
        QVERIFY(user.document().grid() == original());
    }

    void namesAreNeverMarkup() {
        User user(original());
        // Windows allows no angle bracket or star in a name.
        const QString name = test::onWindows ? "&lt;a&b[].txt" : "<b>a&b[*].txt";
        user.expectFileDialog(user.write(name, "/\n"));
        user.press("Ctrl+O");
        QVERIFY(user.window().windowHandle()->title().startsWith(name));
        user.type("|");
        bool plain = false;
        user.expectDialog([&] {
            plain = user.find<QLabel>("qt_msgbox_label").textFormat() == Qt::PlainText &&
                    user.reads().contains(name);
            user.choose("Cancel");
        });
        user.press("Ctrl+W");
        QVERIFY(plain);
    }

    void everyWayOfLeavingIsGuarded_data() {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("choice");
        for (const char* way : {"Ctrl+W", "Ctrl+Q", "tab button", "window button"}) {
            for (const char* choice : {"Cancel", "Save", "Discard"}) {
                QTest::addRow("%s, %s", way, choice) << way << choice;
            }
        }
    }
    void everyWayOfLeavingIsGuarded() {
        QFETCH(QString, way);
        QFETCH(QString, choice);
        User user(original());
        user.type("|");
        user.expectQuestion(choice);
        if (way == "tab button") {
            user.click(user.at(*user.find<QTabBar>("documents").tabButton(0, QTabBar::RightSide)));
        } else if (way == "window button") {
            user.window().windowHandle()->close();
            user.catchUp();
        } else {
            user.press(way);
        }
        QVERIFY(user.dialogsCame());
        QCOMPARE(user.window().isVisible() && !user.workspace().pages().empty(), choice == "Cancel");
        QCOMPARE(test::contents(user.path()).toStdString(), choice == "Save" ? edited : original().text());
    }

    void asksBeforeOverwritingOtherContent() {
        User user;
        const QByteArray readme = "My notes\n\n```\n./.\n-..\n```\n";
        user.expectFileDialog(user.write("README.md", readme));
        user.press("Ctrl+O");
        user.type("|");
        user.expectQuestion("Save As…");
        user.expectFileDialog(user.path("copy.txt"));
        user.press("Ctrl+S");
        QCOMPARE(test::contents(user.path("README.md")), readme);
        QCOMPARE(test::contents(user.path("copy.txt")), "|/.\n-..\n");
    }

    void aFailedSaveKeepsTheFileAndTheDocument() {
        const Grid grid(Kind::Beam, {200, 200});
        User user(grid);
        user.type("|");
        user.expectQuestion("Save");
        test::withFileSizeLimit(20'000, [&] { user.press("Ctrl+W"); });
        QVERIFY(user.reads().contains("was not saved"));
        QCOMPARE(test::contents(user.path()).toStdString(), grid.text());
        QVERIFY(user.document().modified());
    }

    void reloadsAnUnmodifiedFileEachTimeItIsReplaced() {
        const User user(original());
        for (const char* text : {"/\n", "12\n"}) {
            user.write("grid.txt", text);
            QVERIFY(test::eventually([&] { return user.grid() == text; }));
            QVERIFY(!user.document().modified());
        }
    }

    void asksWhenBothSidesHaveChanged() {
        User user(original());
        user.type("|");
        user.write("grid.txt", "/\n");
        QVERIFY(user.comesToRead("has changed on the disk"));
        user.expectQuestion("Cancel");
        user.press("Ctrl+S");
        QVERIFY(user.dialogsCame());
        QCOMPARE(user.grid(), edited);
        user.choose("Reload");
        QVERIFY(test::eventually([&] { return user.grid() == "/\n"; }));
        user.press("Ctrl+Z");
        QCOMPARE(user.grid(), edited);
    }

    void goesOnWatchingWhenTheFolderIsMadeAgain() {
        const User user;
        QVERIFY(QDir().mkpath(user.path("out/day")));
        user.dropFile(user.write("out/day/grid.txt", "/\n"));
        QVERIFY(QDir(user.path("out")).removeRecursively());
        QVERIFY(user.comesToRead("no longer on the disk"));
        QVERIFY(QDir().mkpath(user.path("out/day")));
        user.write("out/day/grid.txt", "||\n");
        QVERIFY(user.comesToRead("has changed on the disk"));
    }

    void opensThroughALinkedFolderAsTheSystemWould() {
        const User user(original());
        QVERIFY(QDir().mkpath(user.path("real/inner")) && QFile::link("real/inner", user.path("shortcut")));
        user.write("real/grid.txt", "/\n");
        user.window().opener().openFiles({{user.path("shortcut/../grid.txt")}});
        user.catchUp();
        QCOMPARE(user.grid(), "/\n");
    }

    void offersTheChoiceAmongSeveralGrids() {
        User user;
        user.expectDialog([&] { user.press("Down Return"); });
        user.dropFile(user.write("two.txt", "Example:\n123\n456\n789\n\nMine:\n./.\n-..\n..|\n"));
        QCOMPARE(user.grid(), "./.\n-..\n..|\n");
        user.write("two.txt", "Example:\n123\n456\n789\n\nMine:\n.//\n-..\n..|\n\n");
        QVERIFY(test::eventually([&] { return user.grid().startsWith(".//"); }));
    }

    void aGlowgridFileKeepsAllItHoldsAndTextSaysWhatItDrops() {
        User user;
        user.dropFile(
            user.write("torus.glowgrid", R"({"glowgrid": 1, "rows": ["..", ".."], "rules": {"edges": "wrap"},
            "entry": "top:1", "title": "A torus", "later": [1]})"));
        QVERIFY((user.simulation().position().entry == Entry{Side::Top, 1}));
        user.type("/");
        user.click(user.at(Entry{Side::Right, 0}));
        user.press("Ctrl+S");
        const io::Reading saved = io::readFile(user.path("torus.glowgrid"));
        QVERIFY(saved.grid == user.document().grid() && saved.grid.rules().edges == Edges::Wrap);
        QVERIFY((saved.details.entry == Entry{Side::Right, 0}));
        QVERIFY(saved.details.title == "A torus" && saved.details.unknown.contains("later"));

        user.expectFileDialog(user.path("plain.txt"));
        user.expectDialog([&] {
            QVERIFY(user.reads().contains("rules, title"));
            user.choose("Save as Text");
        });
        user.press("Ctrl+Shift+S");
        QCOMPARE(test::contents(user.path("plain.txt")), "/.\n..\n");
    }

    void aVanishedFileLeavesUnsavedWork() {
        const User user(original());
        QFile::remove(user.path());
        QVERIFY(user.comesToRead("no longer on the disk"));
        QVERIFY(user.document().modified());
        user.press("Ctrl+S");
        QCOMPARE(test::contents(user.path()).toStdString(), original().text());
    }
};

GLOWGRID_TEST(FilesTest)
#include "files_test.moc"
