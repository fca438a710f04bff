#include "engines/octopus/generators.h"
#include "glowgrid/octopus/improve.h"
#include "reference/plain_octopus.h"

using namespace glowgrid;
using octopus::Change;
using octopus::Outcome;
using octopus::Prospect;
using octopus::Step;

class ImproveTest : public QObject {
    Q_OBJECT

    static std::optional<Step> plainSync(const Grid& grid, Step budget) {
        plain::Octopuses octopuses(grid);
        for (Step step = 1; step <= budget; ++step) {
            if (octopuses.step() == grid.size().area()) {
                return step;
            }
        }
        return std::nullopt;
    }

    static std::optional<Change> plainBestOf(const Grid& grid, Point cell, Step budget) {
        std::optional<Change> best;
        for (Cell level = 0; level <= 9; ++level) {
            Grid changed = grid;
            changed[cell] = level;
            const auto step = changed == grid ? std::nullopt : plainSync(changed, budget);
            if (step && (!best || *step < best->step)) {
                best = {cell, level, *step};
            }
        }
        return best;
    }

private slots:
    void findsWhatTryingEveryChangePlainlyFinds() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(4);
            const auto budget = Step(test::pick(0, 40));
            const auto map = octopus::mapImprovements(grid, budget);
            std::optional<Change> best;
            Step toBeat = plainSync(grid, budget).value_or(budget + 1);
            for (int index = 0; index < int(grid.size().area()); ++index) {
                const Point cell{index % grid.width(), index / grid.width()};
                const auto own = plainBestOf(grid, cell, budget);
                RC_ASSERT((map.cells[cell].outcome == Outcome::Syncs) == own.has_value());
                // RC_ASSERT works out both sides of a bare ||.
                RC_ASSERT((!own || map.cells[cell] == Prospect{Outcome::Syncs, own->level, own->step}));
                if (own && own->step < toBeat) {
                    best = own;
                    toBeat = own->step;
                }
            }
            const auto found = octopus::improve(grid, budget);
            RC_ASSERT(found.best == best && map.best == best);
            RC_ASSERT(found.before == octopus::solve(grid, budget).part2);
            RC_ASSERT(found.decided == map.decided);
            RC_ASSERT(!found.decided || octopus::improve(grid, 3000).best == best);
        }));
    }

    void improvesTheExample() {
        Grid grid = test::sampleGrid("octopus-example.txt");
        const auto [before, best, decided] =
            octopus::improve(grid, octopus::defaultImproveBudget(grid.size()));
        QCOMPARE(before.step, 195);
        QVERIFY(decided && best && best->step < 195);
        grid[best->cell] = best->level;
        QCOMPARE(plainSync(grid, 195), best->step);
    }

    void tellsNoGainFromNoAnswer() {
        const auto soonest = octopus::improve(Grid::fromText("99\n99"), 100);
        QVERIFY(soonest.decided && !soonest.best);

        const Grid apart =
            test::withRules(randomGrid(Kind::Octopus, {12, 1}, 1), {.neighbours = Neighbours::Four});
        const auto never = octopus::mapImprovements(apart, 10'000);
        QCOMPARE(never.before.outcome, Outcome::Never);
        QVERIFY(never.decided && !never.best);
        QCOMPARE(never.cells, Plane<Prospect>(apart.size(), {Outcome::Never}));
        QVERIFY(!octopus::improve(apart, 3).decided);
    }

    void refusesWhatItCannotDo() {
        QVERIFY_THROWS_EXCEPTION(std::length_error, octopus::improve(Grid(Kind::Octopus, {65, 64}), 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, octopus::improve(Grid::fromText("./"), 1));
    }

    void cancels() {
        const Grid grid = randomGrid(Kind::Octopus, {40, 40}, 1);
        QVERIFY(test::cancels([&](const Control& control) { octopus::improve(grid, 50, control); }));
    }
};

GLOWGRID_TEST(ImproveTest)
#include "improve_test.moc"
