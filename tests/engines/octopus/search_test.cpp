#include "engines/octopus/generators.h"
#include "glowgrid/octopus/search.h"
#include "reference/plain_octopus.h"

using namespace glowgrid;
using octopus::Goal;

class SearchTest : public QObject {
    Q_OBJECT

    /// 0 if the grid does not meet the goal.
    static std::uint64_t plainValue(const Grid& grid, Goal goal) {
        const plain::Life life = plain::live(grid, 1'000'000);
        const auto all = std::ranges::find(life.flashes, grid.size().area());
        if (all != life.flashes.end()) {
            return goal == Goal::SlowestSync ? all - life.flashes.begin() : 0;
        }
        return goal == Goal::LongestPeriod && life.repeats ? life.grids.size() - 1 - *life.repeats : 0;
    }

private slots:
    void reportsTrueValuesUnderAnyRules() {
        QVERIFY(rc::check([] {
            const Size size = test::pickSize(5);
            const Rules rules = test::pickOctopusRules();
            const Goal goal = test::pick(0, 1) == 0 ? Goal::SlowestSync : Goal::LongestPeriod;
            const Record record = octopus::search(
                {.size = size, .rules = rules, .seed = test::pickSeed(), .tries = 40, .threads = 2}, goal);
            RC_ASSERT(record.tried >= 40U);
            RC_ASSERT(record.grid.has_value() == (record.value > 0));
            if (record.grid) {
                RC_ASSERT(record.grid->size() == size && record.grid->rules() == rules);
                RC_ASSERT(std::ranges::max(record.grid->cells()) <= rules.threshold);
                RC_ASSERT(plainValue(*record.grid, goal) == record.value);
            }
        }));
    }

    void findsTheSlowestOfAllTinyGrids() {
        std::uint64_t slowest = 0;
        for (int number = 0; number < 1000; ++number) {
            const Grid grid = Grid::fromText(std::to_string(1000 + number).substr(1));
            slowest = std::max(slowest, plainValue(grid, Goal::SlowestSync));
        }
        QCOMPARE(octopus::search({.size = {3, 1}, .tries = 20'000, .threads = 1}, Goal::SlowestSync).value,
                 slowest);
    }

    void aSeedGivesOneGrid() {
        const auto found = [](std::uint64_t seed) {
            return octopus::search({.size = {8, 8}, .seed = seed, .tries = 300, .threads = 2},
                                   Goal::SlowestSync)
                .grid;
        };
        QVERIFY(found(1) == found(1));
        QVERIFY(found(1) != found(2));
    }

    void keepsItsBestWhenStopped() {
        std::stop_source source;
        std::uint64_t seen = 0;
        const auto watch = [&](const Record& record) {
            seen = record.value;
            if (record.grid) {
                source.request_stop();
            }
        };
        const Record record =
            octopus::search({.size = {6, 6}, .watch = watch}, Goal::SlowestSync, {source.get_token()});
        QVERIFY(record.value >= seen);
        QCOMPARE(plainValue(*record.grid, Goal::SlowestSync), record.value);
    }

    void refusesWhatItCannotDo() {
        QVERIFY_THROWS_EXCEPTION(std::length_error, octopus::search({.size = {33, 32}}, Goal::SlowestSync));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, octopus::search({.size = {0, 3}}, Goal::SlowestSync));
    }
};

GLOWGRID_TEST(SearchTest)
#include "search_test.moc"
