#include "engines/shortage/shortage.h"
#include "glowgrid/beam/cause.h"
#include "glowgrid/beam/scores.h"
#include "glowgrid/core/random_grid.h"
#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/history.h"
#include "support/suite.h"

using namespace glowgrid;

class ShortageTest : public QObject {
    Q_OBJECT

    /// Fails each allocation of `ask(subject)` in turn. The caller must get std::bad_alloc or the right
    /// answer, and after std::bad_alloc the same subject must still give the right answer.
    template <typename Make, typename Ask>
    static bool recovers(Make make, Ask ask) {
        auto undisturbed = make();
        const auto expected = ask(undisturbed);
        int refusals = 0;
        for (int allowed = 0;; ++allowed) {
            auto subject = make();
            const test::Shortage shortage(allowed);
            try {
                if (ask(subject) != expected) {
                    return false;
                }
            } catch (const std::bad_alloc&) {
                ++refusals;
                if (ask(subject) != expected) {
                    return false;
                }
            }
            if (!shortage.struck()) {
                return refusals > 0;
            }
        }
    }

private slots:
    void beamQuestions() {
        const auto grid = [] { return randomGrid(Kind::Beam, {110, 110}, 1); };
        const Entry best = beam::solve(grid()).best;
        QVERIFY(recovers(grid, [](const Grid& g) { return beam::scoreEntries(g).counts; }));
        QVERIFY(recovers(grid, [](const Grid& g) { return beam::entriesLighting(g, {50, 50}); }));
        QVERIFY(recovers(grid, [=](const Grid& g) { return beam::shortestPath(g, best, {50, 50}); }));
    }

    void tracer() {
        const Grid grid = randomGrid(Kind::Beam, {110, 110}, 1);
        const Entry best = beam::solve(grid).best;
        QVERIFY(recovers([&] { return beam::Tracer(grid, best); },
                         [](beam::Tracer& tracer) {
                             tracer.finish();
                             return std::tuple(tracer.headings(), tracer.tick(), tracer.energized());
                         }));
    }

    void octopusQuestions() {
        const auto grid = [] { return test::sampleGrid("octopus-never.txt"); };
        QVERIFY(recovers(grid, [](const Grid& g) { return octopus::solve(g, 3000).part2; }));
        QVERIFY(recovers(grid, [](const Grid& g) { return octopus::advance(g, octopus::maxStep).grid; }));
        QVERIFY(recovers(grid, [](const Grid& g) { return octopus::Cascade(g).levelsAfter(1); }));
    }

    void fieldWithThreads() {
        const Grid grid = randomGrid(Kind::Octopus, {300, 40}, 1);
        QVERIFY(recovers([&] { return octopus::Field(grid, {}, octopus::Threads(4)); },
                         [](octopus::Field& field) { return field.step(); }));
    }

    void history() {
        for (const Size size : {Size{4, 4}, Size{70, 8}}) {
            const Grid grid = randomGrid(Kind::Octopus, size, 3);
            QVERIFY(recovers([&] { return octopus::History(grid, 30'000); },
                             [](octopus::History& history) {
                                 return std::tuple{history.at(300).total,    history.at(17).levels,
                                                   history.flashCounts(290), history.flashCounts(5),
                                                   history.flashCounts(280), history.chart(300, 300)};
                             }));
        }
    }
};

GLOWGRID_TEST(ShortageTest)
#include "shortage_test.moc"
