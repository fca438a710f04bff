#include "engines/octopus/generators.h"
#include "glowgrid/octopus/solve.h"
#include "reference/plain_octopus.h"

#include <numeric>

using namespace glowgrid;
using octopus::Outcome;
using octopus::Step;
using octopus::Total;
using octopus::Verdict;

class SolveTest : public QObject {
    Q_OBJECT

    static Verdict plainVerdict(const Grid& grid, Step budget) {
        const plain::Life life = plain::live(grid, budget);
        if (const auto all = std::ranges::find(life.flashes, grid.size().area()); all != life.flashes.end()) {
            return {Outcome::Syncs, Step(all - life.flashes.begin()), {}};
        }
        if (life.repeats) {
            return {Outcome::Never, 0, {*life.repeats, life.grids.size() - 1 - *life.repeats}};
        }
        return {Outcome::Undecided, budget, {}};
    }

private slots:
    void givesTheKnownAnswers_data() { test::addAnswerRows(Kind::Octopus); }
    void givesTheKnownAnswers() {
        QFETCH(QString, file);
        QFETCH(QJsonObject, answers);
        const auto number = [&](const char* key) { return Step(answers[key].toInt()); };
        const Verdict expected{answers["outcome"] == "syncs" ? Outcome::Syncs : Outcome::Never,
                               number("part2"),
                               {number("cycle_start"), number("period")}};
        const Grid grid = test::sampleGrid(file);
        const auto [part1, part2] = octopus::solve(grid, octopus::defaultBudget(grid.size()));
        QCOMPARE(Step(part1), number("part1"));
        QCOMPARE(part2, expected);
        QCOMPARE(plainVerdict(grid, 3000), expected);
    }

    void matchesPlainWithAnyBudget() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(13);
            const auto budget = Step(test::pick(0, 400));
            const auto [part1, part2] = octopus::solve(grid, budget);
            RC_ASSERT(part2 == plainVerdict(grid, budget));
            plain::Octopuses octopuses(grid);
            Step total = 0;
            for (Step step = 0; step < octopus::part1Steps; ++step) {
                total += octopuses.step();
            }
            RC_ASSERT(Step(part1) == total);
        }));
    }

    void decidesWithTheLeastBudgetThatCan() {
        for (const auto& [file, steps] : {std::pair{"octopus-example.txt", 195},
                                          {"octopus-never.txt", 103 + 2520},
                                          {"octopus-never-small.txt", 9}}) {
            const Grid grid = test::sampleGrid(file);
            QCOMPARE(octopus::solve(grid, steps - 1).part2.outcome, Outcome::Undecided);
            QCOMPARE(octopus::solve(grid, steps).part2, octopus::solve(grid, 100'000).part2);
        }
    }

    void advancesThroughTheCycleExactly() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(7);
            const plain::Life life = plain::live(grid, 3000);
            RC_PRE(life.repeats.has_value());
            const Step steps = *rc::gen::element(Step(0), octopus::maxStep - 400) + Step(test::pick(0, 400));
            const Step start = *life.repeats;
            const Step period = life.grids.size() - 1 - start;
            const Step laps = steps < start ? 0 : (steps - start) / period;
            const auto totalAt = [&](Step step) {
                return std::reduce(life.flashes.data(), life.flashes.data() + step + 1, Step(0));
            };
            const auto [after, flashes] = octopus::advance(grid, steps);
            RC_ASSERT(after == life.grids[steps - laps * period]);
            RC_ASSERT(Step(flashes) ==
                      totalAt(steps - laps * period) + laps * (totalAt(start + period) - totalAt(start)));
        }));
    }

    void advancesWithinABudgetJustWhenAStateRepeatsInIt() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(6);
            const Step steps = *rc::gen::element(Step(0), octopus::maxStep - 200) + Step(test::pick(0, 200));
            const auto budget = Step(test::pick(0, 150));
            const auto found = octopus::advanceWithin(grid, steps, budget);
            RC_ASSERT(found.has_value() == (steps <= budget || plain::live(grid, budget).repeats));
            if (found) {
                const auto [after, flashes] = octopus::advance(grid, steps);
                RC_ASSERT(found->grid == after && found->flashes == flashes);
            }
        }));
    }

    void printsTotalsPast64Bits() {
        QCOMPARE(octopus::toString(0), "0");
        QCOMPARE(octopus::toString(Total(octopus::maxStep) * maxSide * maxSide), "67108864000000000000");
    }

    void countsPast64BitsWithoutTheCompilersHelp() {
        using octopus::WideCount;
        const WideCount most = WideCount(octopus::maxStep) * maxSide * maxSide;
        QCOMPARE(toString(most), "67108864000000000000");
        QCOMPARE(toString(most + most - 1), "134217727999999999999");
        QCOMPARE(toString(3 * most - most * 2), toString(most));
        QCOMPARE(toString(WideCount(UINT64_MAX) * UINT64_MAX), "340282366920938463426481119284349108225");
        QVERIFY(WideCount(UINT64_MAX) < most && most < most + 1);
    }

    void refusesABeamGrid() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, octopus::solve(Grid::fromText("./"), 1));
    }

    void cancels() {
        const Grid grid = test::restlessGrid();
        QVERIFY(
            test::cancels([&](const Control& control) { octopus::solve(grid, octopus::maxStep, control); }));
        QVERIFY(test::cancels(
            [&](const Control& control) { octopus::advance(grid, octopus::maxStep, control); }));
    }
};

GLOWGRID_TEST(SolveTest)
#include "solve_test.moc"
