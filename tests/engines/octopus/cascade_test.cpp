#include "engines/octopus/generators.h"
#include "glowgrid/octopus/cause.h"
#include "reference/plain_octopus.h"

using namespace glowgrid;
using octopus::Cascade;
using octopus::Wave;

class CascadeTest : public QObject {
    Q_OBJECT

    /// Some steps in, when cascades have grown long.
    static Grid pickRipeGrid() {
        plain::Octopuses octopuses(test::pickOctopusGrid(14));
        for (int steps = test::pick(-10, 30); steps > 0; --steps) {
            octopuses.step();
        }
        return octopuses.grid();
    }

private slots:
    void findsThePlainWaves() {
        QVERIFY(rc::check([] {
            const Cascade cascade(pickRipeGrid());
            const auto expected = plain::waves(cascade.before());
            RC_ASSERT(cascade.waves() == expected);
            RC_ASSERT(cascade.waveCount() == std::ranges::max(expected.cells()));
            for (Wave wave = 1; wave <= cascade.waveCount(); ++wave) {
                RC_ASSERT(cascade.flashesIn(wave) == std::ranges::count(expected.cells(), wave));
            }
        }));
    }

    void levelsAreTheRiseAndTheRaisesSoFar() {
        QVERIFY(rc::check([] {
            const Cascade cascade(pickRipeGrid());
            const auto wave = Wave(test::pick(0, int(cascade.waveCount())));
            const auto levels = cascade.levelsAfter(wave);
            for (int y = 0; y < levels.height(); ++y) {
                for (int x = 0; x < levels.width(); ++x) {
                    const Point cell{x, y};
                    const auto raises = cascade.raises(cell);
                    const auto soFar = std::ranges::upper_bound(raises, wave, {}, &octopus::Raise::wave);
                    const Wave own = cascade.waves()[cell];
                    RC_ASSERT(levels[cell] == cascade.before()[cell] + 1 + (soFar - raises.begin()));
                    RC_ASSERT((levels[cell] > cascade.before().rules().threshold) ==
                              (own != 0 && own <= wave + 1));
                }
            }
        }));
    }

    void chainsLeadBackToTheFirstWave() {
        const Cascade cascade(Grid::fromText("9800\n0080\n0870"));
        QCOMPARE(cascade.chain({1, 2}), (std::vector<Point>{{0, 0}, {1, 0}, {2, 1}, {1, 2}}));
        QCOMPARE(cascade.raises({2, 2}), (std::vector<octopus::Raise>{{{2, 1}, 3}, {{1, 2}, 4}}));
        QCOMPARE(cascade.waves()[Point(2, 2)], 5);
        QVERIFY(cascade.chain({3, 0}).empty());
        QVERIFY(cascade.chain({9, 9}).empty());
    }

    void raisesAndChainsFollowTheRules() {
        QVERIFY(rc::check([] {
            const Cascade cascade(pickRipeGrid());
            const Grid& grid = cascade.before();
            const Point cell{test::pick(0, grid.width() - 1), test::pick(0, grid.height() - 1)};
            std::vector<Point> flashing = plain::neighbours(grid, cell);
            std::erase_if(flashing, [&](Point other) { return cascade.waves()[other] == 0; });
            RC_ASSERT(std::ranges::is_permutation(cascade.raises(cell), flashing, {}, &octopus::Raise::from));
            const std::vector<Point> chain = cascade.chain(cell);
            RC_ASSERT(chain.size() == cascade.waves()[cell]);
            for (std::size_t link = 0; link + 1 < chain.size(); ++link) {
                RC_ASSERT(cascade.waves()[chain[link]] == link + 1);
                RC_ASSERT(std::ranges::count(plain::neighbours(grid, chain[link]), chain[link + 1]) > 0);
            }
        }));
    }

    void aCellsSurroundingsTellAllThatTheWholeGridDoes() {
        QVERIFY(rc::check([] {
            const Size size{test::pick(1, 150), test::pick(1, *rc::gen::element(3, 150))};
            octopus::Field field(test::pickOctopusGrid(size));
            for (int steps = test::pick(-5, 20); steps > 0; --steps) {
                field.step();
            }
            const Cascade cascade(field.grid());
            const auto waves = cascade.waves().cells();
            const auto last = int(std::ranges::max_element(waves) - waves.begin());
            for (int i = 0; i < 20; ++i) {
                const int index = i == 0 ? last : test::pick(0, int(waves.size()) - 1);
                const Point cell{index % size.width, index / size.width};
                const octopus::Cause expected{waves[index], cascade.raises(cell), cascade.chain(cell)};
                RC_ASSERT(octopus::causeOf(cascade.before(), cell) == expected);
            }
        }));
    }

    void aCauseLooksAsFarAsItMustAndNoFurther() {
        Grid grid(Kind::Octopus, {400, 400});
        std::ranges::fill(grid.row(200), 8);
        grid[{0, 200}] = 9;
        // Only a cascade of the whole grid reports progress, and it does so by its flashes.
        std::ranges::fill(grid.cells().first(100 * grid.row(0).size()), 9);
        int reports = 0;
        const Control control{{}, [&](double) { ++reports; }};
        QCOMPARE(octopus::causeOf(grid, {20, 200}, control).wave, 21);
        QCOMPARE(octopus::causeOf(grid, {399, 399}, control).wave, 0);
        QCOMPARE(reports, 0);
        QCOMPARE(octopus::causeOf(grid, {399, 200}, control).chain.size(), 400);
        QVERIFY(reports > 0);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, octopus::causeOf(grid, {400, 0}));
    }

    void refusesABeamGrid() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Cascade(Grid::fromText("./")).waveCount());
    }

    void cancels() {
        const Grid grid(Kind::Octopus, {300, 300}, 9);
        QVERIFY(test::cancels([&](const Control& control) { Cascade(grid, control).waveCount(); }));
        const Cascade cascade(grid);
        QVERIFY(test::cancels([&](const Control& control) { cascade.levelsAfter(1, control); }));
    }
};

GLOWGRID_TEST(CascadeTest)
#include "cascade_test.moc"
