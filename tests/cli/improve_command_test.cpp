#include "cli/program.h"

using namespace glowgrid;

class ImproveCommandTest : public QObject {
    Q_OBJECT

    static QByteArray applied(QByteArray text, const QJsonObject& change) {
        const qsizetype stride = text.indexOf('\n') + 1;
        text[change["y"].toInt() * stride + change["x"].toInt()] = change["cell"].toString().at(0).toLatin1();
        return text;
    }

private slots:
    void namesTheBestTile() {
        const test::Outcome outcome = test::run({"improve", "-"}, "..\n..\n..\n");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out,
                 "Energized from left:0: 2\nBest change: x=1, y=0 from . to \\\nEnergized after it: 4\n");
    }

    void followsTheEntryAndTheRules() {
        const QByteArray grid = test::contents(test::dataPath("grids/beam-ring.txt"));
        const QStringList options{"-", "--json", "--entry", "bottom:1", "--rules", "edges=wrap"};
        const QJsonObject change = test::run(QStringList("improve") + options, grid).json();
        QVERIFY(change["after"].toInt() > change["before"].toInt());
        QCOMPARE(test::run(QStringList("beam") + options, grid).json()["energized"], change["before"]);
        QCOMPARE(test::run(QStringList("beam") + options, applied(grid, change)).json()["energized"],
                 change["after"]);
    }

    void namesTheBestOctopus() {
        const QByteArray grid = test::contents(test::dataPath("grids/octopus-example.txt"));
        const QJsonObject change = test::run({"improve", "-", "--json"}, grid).json();
        QCOMPARE(change["before"].toInt(), 195);
        QVERIFY(change["after"].toInt() < 195);
        QCOMPARE(test::run({"solve", "-", "--json"}, applied(grid, change)).json()["part2"], change["after"]);
    }

    void countsNeverAsNull() {
        const test::Outcome outcome = test::run({"improve", "@grids/octopus-never.txt", "--json"});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.json()["before"].isNull());
    }

    void hasNoChangeWhereNothingGains() {
        for (const char* grid : {"...\n", "99\n99\n"}) {
            const QJsonObject change = test::run({"improve", "-", "--json"}, grid).json();
            QVERIFY(change["before"].isDouble());
            QCOMPARE(change["after"], change["before"]);
            QVERIFY(change["x"].isNull() && change["y"].isNull() && change["cell"].isNull());
        }
    }

    void isUndecidedWhenItsStepsRunOut() {
        const test::Outcome outcome =
            test::run({"improve", "@grids/octopus-example.txt", "--max-steps", "3"});
        QCOMPARE(outcome.status, 3);
        QVERIFY(outcome.out.contains("--max-steps"));
    }

    void refusesWhatItCannotTake() {
        QVERIFY(test::run({"improve", "-", "--entry", "top:0"}, "99\n").refusedFor("--entry"));
        QVERIFY(test::run({"improve", "-", "--entry", "top:2"}, "..\n").refusedFor("top:2"));
        QVERIFY(test::run({"improve", "-", "--max-steps", "9"}, "..\n").refusedFor("--max-steps"));
        QVERIFY(test::run({"improve", "-"}, (QByteArray(65, '1') + '\n').repeated(64)).refusedFor("4096"));
        QVERIFY(
            test::run({"improve", "-"}, (QByteArray(513, '.') + '\n').repeated(512)).refusedFor("262144"));
    }
};

GLOWGRID_TEST(ImproveCommandTest)
#include "improve_command_test.moc"
