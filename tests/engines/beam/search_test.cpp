#include "engines/beam/generators.h"
#include "glowgrid/beam/search.h"
#include "reference/plain_beam.h"

using namespace glowgrid;

class SearchTest : public QObject {
    Q_OBJECT

    static int opticsIn(const Grid& grid) {
        return int(grid.size().area()) - int(std::ranges::count(grid.cells(), 0));
    }
    static std::uint32_t mostLit(Grid& grid, int optics, std::size_t from = 0) {
        std::uint32_t most = plain::energized(grid, {});
        for (std::size_t i = from; optics > 0 && i < grid.size().area(); ++i) {
            for (grid.cells()[i] = 4; grid.cells()[i] > 0; --grid.cells()[i]) {
                most = std::max(most, mostLit(grid, optics - 1, i + 1));
            }
        }
        return most;
    }

private slots:
    void itsRecordIsTrueAndWithinTheBudget() {
        QVERIFY(rc::check([] {
            const Hunt hunt{.size = test::pickSize(20),
                            .rules = {.edges = Edges(test::pick(0, 1))},
                            .seed = test::pickSeed(),
                            .tries = 2000,
                            .threads = 2};
            const int optics = test::pick(0, 16);
            const Record record = beam::searchMostLit(hunt, optics);
            RC_ASSERT(record.grid->size() == hunt.size && record.grid->rules() == hunt.rules);
            RC_ASSERT(opticsIn(*record.grid) <= optics);
            RC_ASSERT(record.value == plain::energized(*record.grid, {}));
        }));
    }

    void findsWhatTryingEveryGridFinds() {
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            Grid grid(Kind::Beam, {6, 5});
            grid.setRules({.edges = edges});
            const Hunt hunt{.size = grid.size(), .rules = grid.rules(), .tries = 40'000, .threads = 1};
            QCOMPARE(beam::searchMostLit(hunt, 3).value, mostLit(grid, 3));
        }
    }

    void aSeedGivesOneGrid() {
        Hunt hunt{.size = {30, 30}, .seed = 4, .tries = 40'000, .threads = 2};
        const Record first = beam::searchMostLit(hunt, 10);
        QVERIFY(beam::searchMostLit(hunt, 10).grid == first.grid);
        ++hunt.seed;
        QVERIFY(beam::searchMostLit(hunt, 10).grid != first.grid);
    }

    void endsOnceEveryTileIsLit() {
        QCOMPARE(beam::searchMostLit({.size = {300, 200}}, 398).value, 60'000U);
        QCOMPARE(beam::searchMostLit({.size = {3, 200}}, 5).value, 600U);
        QCOMPARE(beam::searchMostLit({.size = {1, 9}}, 1).value, 9U);
    }

    void hasAGridHoweverSoonItIsStopped() {
        test::Interrupter atOnce(0);
        QVERIFY(beam::searchMostLit({.size = {110, 110}}, 20, atOnce.control()).value >= 1210U);
    }

    void refusesNonsense() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::searchMostLit({.size = {0, 3}}, 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, beam::searchMostLit({.size = {3, 3}}, -1));
    }
};

GLOWGRID_TEST(SearchTest)
#include "search_test.moc"
