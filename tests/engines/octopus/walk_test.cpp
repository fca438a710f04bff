#include "engines/octopus/generators.h"
#include "glowgrid/octopus/walk.h"
#include "reference/plain_octopus.h"

using namespace glowgrid;
using octopus::Walk;

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheQueueOfASmallCascade() {
        using enum Walk::Effect;
        Walk walk(Grid::fromText("98\n09"));
        QCOMPARE(walk.length(), 3);
        QVERIFY(std::ranges::equal(walk.queue(), std::vector<Walk::Flash>{{{0, 0}, 1}, {{1, 1}, 1}}));
        QVERIFY(walk.touches().empty());
        walk.seek(1);
        QVERIFY(std::ranges::equal(walk.queue(), std::vector<Walk::Flash>{{{1, 1}, 1}, {{1, 0}, 2}}));
        QVERIFY(std::ranges::equal(walk.touches(), std::vector<Walk::Touch>{{{1, 0}, 10, Queued},
                                                                            {{0, 1}, 2, Raised},
                                                                            {{1, 1}, 11, AlreadyFlashed}}));
        walk.seek(99);
        QVERIFY(walk.done() && walk.queue().empty());
        QCOMPARE(walk.after().text(), "00\n40\n");
    }

    void agreesWithPlainFromEitherDirection() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(9);
            plain::Octopuses octopuses(grid);
            Walk walk(grid);
            RC_ASSERT(walk.length() == octopuses.step());
            RC_ASSERT(walk.after() == octopuses.grid());

            const auto waves = plain::waves(grid);
            for (int i = 0; i < 4; ++i) {
                const auto pops = std::size_t(test::pick(0, int(walk.length())));
                walk.seek(pops);
                Plane<std::uint8_t> levels = grid;
                std::ranges::for_each(levels.cells(), [](std::uint8_t& level) { ++level; });
                for (const auto [cell, wave] : walk.popped()) {
                    RC_ASSERT(wave == waves[cell]);
                    std::ranges::for_each(plain::neighbours(grid, cell),
                                          [&](Point other) { ++levels[other]; });
                }
                RC_ASSERT(walk.levels() == levels);
                const auto above = [&](std::uint8_t level) { return level > grid.rules().threshold; };
                RC_ASSERT(std::ranges::count_if(levels.cells(), above) ==
                          std::ssize(walk.queue()) + int(pops));

                Walk fresh(grid);
                fresh.seek(pops);
                RC_ASSERT(std::ranges::equal(walk.touches(), fresh.touches()));
            }
        }));
    }

    void refusesWhatItCannotDo() {
        QVERIFY_THROWS_EXCEPTION(std::length_error, Walk(Grid(Kind::Octopus, {513, 512})).length());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Walk(Grid::fromText("./")).length());
    }
};

GLOWGRID_TEST(WalkTest)
#include "walk_test.moc"
