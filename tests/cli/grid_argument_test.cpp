#include "cli/program.h"

#include <QBuffer>
#include <QImage>

using namespace glowgrid;
using test::Outcome;
using test::run;

class GridArgumentTest : public QObject {
    Q_OBJECT

    // The corner flashes in step 1 and raises its neighbours, so the map shows the rules.
    const QByteArray corner_ = "900\n000\n000\n";
    const QByteArray torus_ = R"({"glowgrid": 1, "rows": ["900", "000", "000"], "step": 1,
                                  "rules": {"edges": "wrap", "neighbours": 4}})";

private slots:
    void followsTheRulesFlag() {
        const auto after = [this](const char* rules) {
            return run({"octopus", "-", "--steps", "1", "--map", "--rules", rules}, corner_).out;
        };
        QCOMPARE(after("edges=open"), "021\n221\n111\n");
        QCOMPARE(after("edges=wrap"), "022\n222\n222\n");
        QCOMPARE(after("neighbours=4"), "021\n211\n111\n");
        QCOMPARE(after("threshold=1"), "000\n000\n000\n");
        QCOMPARE(run({"beam", "-", "--map", "--rules", "edges=wrap"}, "/\n.\n.\n").out, "#\n#\n#\n");
    }

    void refusesBadRules() {
        QVERIFY(run({"solve", "-", "--rules", "gravity=1"}, corner_).refusedFor("gravity"));
        QVERIFY(run({"solve", "-", "--rules", "neighbours=6"}, corner_).refusedFor("8 or 4"));
        QVERIFY(run({"solve", "-", "--rules", "neighbours=4"}, "..").refusedFor("other puzzle"));
    }

    void aFlagOverridesTheFileRuleByRule() {
        QCOMPARE(run({"octopus", "-", "--map"}, torus_).out, "022\n211\n211\n");
        QCOMPARE(run({"octopus", "-", "--map", "--rules", "edges=open"}, torus_).out, "021\n211\n111\n");
        QCOMPARE(run({"octopus", "-", "--map", "--steps", "0"}, torus_).out, corner_);
        QVERIFY(run({"octopus", "-"}, corner_).refusedFor("--steps is required"));

        const QByteArray beam = R"({"glowgrid": 1, "rows": ["..", ".."], "entry": "top:1"})";
        QCOMPARE(run({"beam", "-", "--map"}, beam).out, ".#\n.#\n");
        QCOMPARE(run({"beam", "-", "--map", "--entry", "left:0"}, beam).out, "##\n..\n");
    }

    void readsAPictureOnStandardInput() {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(0);
        const auto png = [&image] {
            QBuffer buffer;
            image.save(&buffer, "png");
            return buffer.data();
        };
        QVERIFY(run({"solve", "-"}, png()).refusedFor("text chunk"));
        image.setText("glowgrid", torus_);
        QCOMPARE(run({"octopus", "-", "--map"}, png()).out, "022\n211\n211\n");
    }

    void judgesOnlyByThePuzzlesRules() {
        const QByteArray wrapped = R"({"glowgrid": 1, "rows": ["/", ".", "."], "rules": {"edges": "wrap"}})";
        const Outcome outcome = run({"diagnose", "-", "--part", "1", "--answer", "1"}, wrapped);
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.err.contains("(edges=wrap) are left out"));
        QVERIFY(run({"diagnose", "-", "--part", "1", "--answer", "1", "--rules", "edges=wrap"})
                    .refusedFor("--rules"));
    }

    void choosesAmongGrids() {
        const Outcome listed = run({"solve", "@refused/two-grids.txt"});
        QVERIFY(listed.refusedFor("2. line 14: 10×10, octopus") && listed.refusedFor("--grid N"));
        QCOMPARE(run({"solve", "@refused/two-grids.txt", "--grid", "2", "--json"}).json()["part2"], 194);
        QVERIFY(run({"solve", "@refused/two-grids.txt", "--grid", "3"}).refusedFor("no grid 3"));
    }
};

GLOWGRID_TEST(GridArgumentTest)
#include "grid_argument_test.moc"
