#include "cli/program.h"

using namespace glowgrid;

class SearchCommandTest : public QObject {
    Q_OBJECT

    static test::Outcome search(const QString& arguments) {
        return test::run(("search " + arguments).split(u' '));
    }
    static QByteArray gridIn(const QJsonObject& record) {
        return record["grid"].toVariant().toStringList().join(u'\n').toLatin1();
    }

private slots:
    void solveConfirmsTheRecord_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("key");
        QTest::newRow("most lit") << "beam --goal most-lit --optics 4"
                                  << "edges=open"
                                  << "part1";
        QTest::newRow("most lit on a torus") << "beam --goal most-lit"
                                             << "edges=wrap"
                                             << "part1";
        QTest::newRow("slowest") << "octopus --goal slowest-sync"
                                 << "edges=open"
                                 << "part2";
        QTest::newRow("longest") << "octopus --goal longest-period"
                                 << "neighbours=4"
                                 << "period";
    }
    void solveConfirmsTheRecord() {
        QFETCH(QString, arguments);
        QFETCH(QString, rules);
        QFETCH(QString, key);
        const QJsonObject record =
            search(arguments + " --size 7x6 --tries 500 --json --rules " + rules).json();
        const QJsonObject solved =
            test::run({"solve", "-", "--json", "--rules", rules}, gridIn(record)).json();
        QVERIFY(record["value"].toInt() > 0 && record["tried"].toInt() >= 500);
        QCOMPARE(solved[key], record["value"]);
        QCOMPARE(solved["width"].toInt(), 7);
        QCOMPARE(solved["height"].toInt(), 6);
    }

    void printsAGridThatReadsBack() {
        const test::Outcome outcome = search("beam --size 9x9 --goal most-lit --optics 3 --seconds 0.05");
        QCOMPARE(outcome.status, 0);
        const int lit = test::run({"beam", "-", "--json"}, outcome.out.toUtf8()).json()["energized"].toInt();
        QVERIFY(outcome.out.contains(QString("\nEnergized from left:0: %1.").arg(lit)));
    }

    void isUndecidedIfNoGridMeetsTheGoal() {
        const test::Outcome outcome = search("octopus --size 1x1 --goal longest-period --tries 50 --json");
        QCOMPARE(outcome.status, 3);
        QVERIFY(outcome.json()["grid"].isNull() && outcome.json()["value"].isNull());
    }

    void refusesBadUsage() {
        QVERIFY(search("beam --size 5x5").refusedFor("--goal"));
        QVERIFY(search("beam --size 5x5 --goal slowest-sync").refusedFor("most-lit"));
        QVERIFY(search("octopus --size 5x5 --goal most-lit").refusedFor("slowest-sync"));
        QVERIFY(search("octopus --size 5x5 --goal slowest-sync --optics 2").refusedFor("--optics"));
        QVERIFY(search("octopus --size 33x32 --goal slowest-sync").refusedFor("1024"));
        QVERIFY(search("beam --size 5x5 --goal most-lit --rules neighbours=4").refusedFor("neighbours"));
    }
};

GLOWGRID_TEST(SearchCommandTest)
#include "search_command_test.moc"
