#include "glowgrid/core/random_grid.h"
#include "puzzles/beam/faulty_solver.h"
#include "puzzles/octopus/faulty_solver.h"
#include "support/suite.h"

using namespace glowgrid;
using namespace glowgrid::debug;

class DiagnoseTest : public QObject {
    Q_OBJECT

    static QStringList idsOf(const Diagnosis& diagnosis) {
        QStringList ids;
        std::ranges::transform(diagnosis.likely, std::back_inserter(ids), &Mistake::id);
        return ids;
    }

private slots:
    void everyExampleShowsItsMistake_data() {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("id");
        for (const Kind kind : {Kind::Beam, Kind::Octopus}) {
            for (const Recipe& recipe : recipes(kind)) {
                QTest::newRow(qPrintable(recipe.id)) << kind << recipe.id;
            }
        }
    }

    void everyExampleShowsItsMistake() {
        QFETCH(Kind, kind);
        QFETCH(QString, id);
        const std::vector<Recipe> all = recipes(kind);
        QCOMPARE(std::ranges::count(all, id, &Recipe::id), 1);
        const Example example = std::ranges::find(all, id, &Recipe::id)->described().example;
        QCOMPARE(example.grid.kind(), kind);
        QVERIFY(example.got != example.expected);
        QVERIFY(idsOf(diagnose(example.grid, example.part, example.got)).contains(id));
    }

    void solversWithoutAFaultAreRight() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            for (const Part part : {Part::One, Part::Two}) {
                const Grid optics = randomGrid(Kind::Beam, {9, 6}, seed, 0.4);
                const Answer lit = *expectedAnswer(optics, part).answer;
                const BeamOrder order{seed % 2 == 0, seed % 3 == 0, seed % 5 == 0};
                QCOMPARE(solveWith(BeamRules{.order = order}, {optics, part, lit}), FaultyAnswers{lit});

                const Grid levels = randomGrid(Kind::Octopus, {4, 3}, seed);
                const std::optional<Answer> right = expectedAnswer(levels, part, 300).answer;
                for (const Spread spread : {Spread::Waves, Spread::Sweeps, Spread::Queue, Spread::Stack,
                                            Spread::Recursion, Spread::RecursionWhileRising}) {
                    const FaultyAnswers got =
                        solveWith(OctopusRules{.spread = spread}, {levels, part, right, 300});
                    QCOMPARE(got.empty() ? std::nullopt : std::optional(got.front()), right);
                }
            }
        }
    }

    void namesAMistakeFromItsNumber() {
        const Grid octopuses = test::sampleGrid("octopus-example.txt");
        QCOMPARE(idsOf(diagnose(octopuses, Part::Two, 95)), QStringList{"part-2-after-part-1"});
        QCOMPARE(idsOf(diagnose(octopuses, Part::Two, 194)), QStringList{"counted-from-zero"});
        QCOMPARE(idsOf(diagnose(octopuses, Part::One, 1643)), QStringList{"99-steps"});
        QVERIFY(
            idsOf(diagnose(test::sampleGrid("beam-110.txt"), Part::One, 8501)).contains("start-not-counted"));
    }

    void saysWhenItIsRightOrUnexplained() {
        const Grid grid = test::sampleGrid("beam-ring.txt");
        const Diagnosis right = diagnose(grid, Part::One, 8);
        QVERIFY(right.correct && right.likely.empty());
        const Diagnosis odd = diagnose(grid, Part::One, 4242);
        QVERIFY(!odd.correct && odd.likely.empty() && odd.untried.empty());
        QCOMPARE(odd.summary, "4242 is too high: the answer is 8. No known mistake gives 4242.");
    }

    void admitsWhatItCannotTry() {
        const Diagnosis diagnosis =
            diagnose(test::sampleGrid("octopus-never.txt"), Part::Two, 1'000'000'000'000);
        QVERIFY(!diagnosis.expected.answer && !diagnosis.expected.undecided && !diagnosis.correct);
        QVERIFY(!diagnosis.untried.empty());
        QVERIFY(diagnosis.summary.contains("never") && diagnosis.summary.contains("not tried"));
    }

    void stopsWhenCancelled() {
        std::stop_source source;
        const Control control{source.get_token(), [&source](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 diagnose(test::sampleGrid("beam-ring.txt"), Part::Two, 1, control));
    }
};

GLOWGRID_TEST(DiagnoseTest)
#include "diagnose_test.moc"
