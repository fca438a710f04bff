#include "engines/octopus/generators.h"
#include "glowgrid/octopus/history.h"
#include "reference/plain_octopus.h"

#include <numeric>

using namespace glowgrid;
using octopus::History;
using octopus::Step;

class HistoryTest : public QObject {
    Q_OBJECT

    /// What a History should say of each step, from plain stepping.
    struct Chronicle {
        Chronicle(const Grid& start, Step last)
            : moments{{0, start, 0, 0}}, counts{Plane<Step>(start.size())} {
            plain::Octopuses octopuses(start);
            for (Step step = 1; step <= last; ++step) {
                const std::uint32_t flashes = octopuses.step();
                moments.push_back({step, octopuses.grid(), flashes, moments.back().total + flashes});
                counts.push_back(counts.back());
                Step* count = counts.back().cells().data();
                for (const Cell level : moments.back().levels.cells()) {
                    *count++ += Step(level == 0);
                }
            }
        }

        bool agrees(History& history, Step step) const {
            const auto [at, levels, flashes, total] = history.at(step);
            const octopus::Moment& expected = moments[step];
            return at == step && levels == expected.levels && flashes == expected.flashes &&
                   total == expected.total && history.flashCounts(step) == counts[step];
        }

        octopus::FlashRange range(Step first, Step last) const {
            const auto [least, most] = std::ranges::minmax_element(
                std::span(moments).subspan(first, last - first + 1), {}, &octopus::Moment::flashes);
            return {least->flashes, most->flashes};
        }

        std::vector<octopus::Moment> moments;
        std::vector<Plane<Step>> counts;
    };

private slots:
    void reachesStepsInAnyOrderWithAnyMemory() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(14);
            const Chronicle chronicle(grid, 150);
            History history(grid, *rc::gen::element<std::size_t>(0, 8'000, 40'000, History::defaultMemory));
            for (int i = 0; i < 6; ++i) {
                history.extend(Step(test::pick(0, 25 * i)));
                RC_ASSERT(chronicle.agrees(history, Step(test::pick(0, 150))));
            }
        }));
    }

    void walksBothWaysWithinATinyBudget() {
        constexpr std::size_t memory = 60'000;
        constexpr Step last = 2000;
        const Grid grid = randomGrid(Kind::Octopus, {70, 8}, 3);
        const Chronicle chronicle(grid, last);
        History history(grid, memory);
        for (const Step from : {Step(0), last - 40, Step(1010)}) {
            for (int i = -40; i <= 40; ++i) {
                QVERIFY(chronicle.agrees(history, from + 40 - std::abs(i)));
                QVERIFY(history.memoryUsed() <= memory);
            }
        }
        QVERIFY(std::ranges::max(chronicle.counts.back().cells()) > 255);
    }

    void staysNearItsStepWhileItRunsAhead() {
        // Each step of a grid this large reports progress once.
        const Grid grid = randomGrid(Kind::Octopus, {256, 128}, 1);
        History history(grid, 15 * octopus::Field(grid).planes().bytes());
        const auto stepsTo = [&history](Step step) {
            int steps = 0;
            history.at(step, {{}, [&steps](double) { ++steps; }});
            return steps;
        };
        QCOMPARE(stepsTo(100), 100);
        history.extend(300);
        QCOMPARE(stepsTo(101), 1);
        for (const Step step : {100, 99, 98}) {
            QCOMPARE(stepsTo(step), 0);
        }
        int replayed = 0;
        for (Step step = 97; step > 67; --step) {
            replayed += stepsTo(step);
        }
        QVERIFY2(replayed <= 2 * 30, qPrintable(QString::number(replayed)));
        QCOMPARE(stepsTo(301), 1);
    }

    void reachesTheLastStepThroughTheCycle() {
        const Grid grid = test::sampleGrid("octopus-never.txt");
        History history(grid);
        QCOMPARE(history.known(), 0);
        const octopus::Moment moment = history.at(octopus::maxStep);
        QCOMPARE(history.known(), octopus::maxStep);
        const octopus::Advanced expected = octopus::advance(grid, octopus::maxStep);
        QCOMPARE(moment.levels, expected.grid);
        QVERIFY(moment.total == expected.flashes);
        const auto counts = history.flashCounts(octopus::maxStep);
        QCOMPARE(std::reduce(counts.cells().begin(), counts.cells().end()), Step(expected.flashes));
        QCOMPARE(history.chart(octopus::maxStep, 1000).size(), 1000);
    }

    void chartsExactRanges() {
        QVERIFY(rc::check([] {
            const Grid grid = test::pickOctopusGrid(6);
            const auto last = Step(test::pick(0, 600));
            const int buckets = test::pick(1, *rc::gen::element(4, 700));
            const Chronicle chronicle(grid, last);
            History history(grid);
            history.extend(last);
            const auto chart = history.chart(last, buckets);
            RC_ASSERT(chart.size() == std::min(last, Step(buckets)));
            for (std::size_t i = 0; i < chart.size(); ++i) {
                RC_ASSERT(chart[i] ==
                          chronicle.range(last * i / chart.size() + 1, last * (i + 1) / chart.size()));
            }
        }));
    }

    void chartsMergedStepsWhenMemoryIsShort() {
        const Grid grid = test::sampleGrid("octopus-never.txt");
        const Chronicle chronicle(grid, 1024);
        History history(grid, 0);
        history.extend(1024);
        for (const Step buckets : {2, 64}) {
            const auto chart = history.chart(5000, int(buckets));
            QCOMPARE(chart.size(), buckets);
            for (Step i = 0; i < buckets; ++i) {
                QCOMPARE(chart[i], chronicle.range(1024 / buckets * i + 1, 1024 / buckets * (i + 1)));
            }
        }
    }

    void keepsWhatACancelledCallLearnt() {
        const Grid grid = test::restlessGrid();
        History history(grid);
        QVERIFY(test::cancels([&](const Control& control) { history.at(1000, control); }));
        QVERIFY(history.known() > 0 && history.known() < 1000);
        history.extend(12);
        QVERIFY(test::cancels([&](const Control& control) { history.flashCounts(12, control); }));
        QVERIFY(Chronicle(grid, 12).agrees(history, 12));
    }
};

GLOWGRID_TEST(HistoryTest)
#include "history_test.moc"
