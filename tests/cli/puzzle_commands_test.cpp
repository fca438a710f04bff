#include "cli/program.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace glowgrid;
using test::Outcome;
using test::run;

class PuzzleCommandsTest : public QObject {
    Q_OBJECT

    static QFileInfoList filesIn(const char* folder) {
        return QDir(test::dataPath(folder)).entryInfoList(QDir::Files);
    }

private slots:
    void solvesEveryCase() {
        const QJsonObject cases =
            QJsonDocument::fromJson(test::contents(test::dataPath("answers.json"))).object();
        QCOMPARE(cases.size(), filesIn("grids").size());
        for (const QString& file : cases.keys()) {
            const Outcome outcome = run({"solve", "@grids/" + file, "--json"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.err, "");
            const QJsonObject got = outcome.json();
            QCOMPARE(got["kind"].toString(), file.section(u'-', 0, 0));
            QCOMPARE((Size{got["width"].toInt(), got["height"].toInt()}), test::sampleGrid(file).size());
            const QJsonObject expected = cases[file].toObject();
            for (const QString& key : expected.keys()) {
                QVERIFY2(got[key] == expected[key], qPrintable(file + ": " + outcome.out));
            }
        }
    }

    void readsEveryFormFromStandardInput() {
        for (const QFileInfo& file : filesIn("forms")) {
            QCOMPARE(run({"solve", "-"}, test::contents(file.filePath())).out,
                     file.fileName().startsWith("beam") ? "Part 1: 8\nPart 2: 8 (from left:0)\n"
                                                        : "Part 1: 1656\nPart 2: 195\n");
        }
        QVERIFY(run({"solve", "@forms/octopus-title.txt"}).err.contains("Skipped line"));
    }

    void refusesBadInputWithItsPlace() {
        for (const QFileInfo& file : filesIn("refused")) {
            QVERIFY(run({"solve", file.filePath(), "--json"}).refusedFor(file.fileName() + ": Line "));
        }
        QVERIFY(run({"solve", "-"}, "123\n4x6\n").refusedFor("\n4x6\n ^\n"));
        QVERIFY(run({"solve", "-"}).refusedFor("empty"));
        QVERIFY(run({"beam", "-"}, "12").refusedFor("needs a beam grid"));
        QVERIFY(run({"octopus", "-", "--steps", "1"}, "..").refusedFor("needs an octopus grid"));
    }

    void isUndecidedWhenTheBudgetEnds() {
        const Outcome outcome = run({"solve", "@grids/octopus-example.txt", "--max-steps", "194", "--json"});
        QCOMPARE(outcome.status, 3);
        QCOMPARE(outcome.json()["outcome"], "undecided");
        QVERIFY(outcome.json()["part2"].isNull());
        QCOMPARE(run({"solve", "@grids/octopus-example.txt", "--max-steps", "195"}).status, 0);
    }

    void firesBeams() {
        const QByteArray grid = ".\\.\n...\n";
        QCOMPARE(run({"beam", "-", "--json"}, grid).out, "{\"entry\": \"left:0\", \"energized\": 3}\n");
        QCOMPARE(run({"beam", "-", "--entry", "right:0", "--map"}, grid).out, ".##\n...\n");
        QCOMPARE(run({"beam", "-", "--map", "--json"}, grid).json()["map"].toArray(),
                 (QJsonArray{"##.", ".#."}));
        const QJsonObject entries = run({"beam", "-", "--all", "--json"}, grid).json()["entries"].toObject();
        QCOMPARE(entries.size(), 10);
        QCOMPARE(entries["bottom:1"], 3);
        QVERIFY(run({"beam", "-", "--all"}, grid).out.startsWith("left:0 3\nleft:1 3\ntop:0 2\n"));
        QVERIFY(run({"beam", "-", "--entry", "left:2"}, grid).refusedFor("0 to 1"));
    }

    void stepsOctopuses() {
        QCOMPARE(run({"octopus", "@grids/octopus-example.txt", "--steps", "10", "--json"}).json()["flashes"],
                 204);
        QCOMPARE(run({"octopus", "-", "--steps", "1", "--map"}, "98\n11").out, "00\n44\n");
        QCOMPARE(run({"octopus", "-", "--steps", "0", "--map"}, "98\n11").out, "98\n11\n");
        QCOMPARE(run({"octopus", "-", "--steps", "1000000000000", "--json"}, "000").out,
                 "{\"steps\": 1000000000000, \"flashes\": 300000000000}\n");
    }

    void generatesTheSameGridEverywhere() {
        QCOMPARE(run({"generate", "octopus", "--size", "4x2", "--seed", "7"}).out, "3974\n4722\n");
        QCOMPARE(run({"generate", "beam", "--size", "6x2", "--seed", "7", "--density", "0.5"}).out,
                 "\\|..\\|\n//--/.\n");
    }

    void savesTables() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first.csv");
        const QString second = folder.filePath("second.csv");
        QCOMPARE(run({"beam", "-", "--csv", first}, "..").status, 0);
        QVERIFY(test::contents(first).startsWith("entry,side,index,energized\nleft:0,left,0,2\n"));
        QCOMPARE(
            run({"octopus", "-", "--steps", "1", "--csv-steps", first, "--csv-cells", second}, "90").status,
            0);
        QCOMPARE(test::contents(first), "step,flashes,total\n1,1,1\n");
        QCOMPARE(test::contents(second), "x,y,flashes\n0,0,1\n1,0,0\n");
    }
};

GLOWGRID_TEST(PuzzleCommandsTest)
#include "puzzle_commands_test.moc"
