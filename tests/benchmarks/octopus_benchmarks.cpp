#include "benchmarks/cases.h"
#include "glowgrid/core/random_grid.h"
#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/history.h"
#include "puzzles/octopus/puzzle.h"
#include "reference/plain_octopus.h"

#include <chrono>

namespace glowgrid::bench {
namespace {

using octopus::Step;

constexpr Step timedSteps = 500;

auto randomSquare(int side) {
    return [side] { return randomGrid(Kind::Octopus, {side, side}, 1); };
}

template <typename Stepped>
std::uint64_t flashesIn(Stepped field, Step steps) {
    std::uint64_t total = 0;
    for (Step step = 0; step < steps; ++step) {
        total += field.step();
    }
    return total;
}

/// A history whose steps up to `last` are known, and a place on its timeline.
struct Timeline {
    Timeline(const Grid& grid, Step steps) : history(grid), last(steps), step(steps) { history.extend(last); }

    Step jump() { return step = (step + last * 382 / 1000 + 1) % last; }
    Step back() { return step = (step + last - 1) % last; }

    octopus::History history;
    Step last;
    Step step;
};

void addTimeline(Cases& cases, int side, Step steps) {
    const std::string name = "history " + std::to_string(side) + ", " + std::to_string(steps) + " steps/";
    const auto shared = std::make_shared<std::optional<Timeline>>();
    const auto timeline = [=] { return *shared ? &**shared : &shared->emplace(randomSquare(side)(), steps); };
    const auto counted = [=] {
        timeline()->history.flashCounts(steps);
        return timeline();
    };
    cases.add(name + "jump", timeline, [](Timeline* t) { return t->history.at(t->jump()).flashes; });
    cases.add(name + "step back", timeline, [](Timeline* t) { return t->history.at(t->back()).flashes; });
    cases.add(name + "chart", timeline, [](Timeline* t) { return t->history.chart(t->last, 1600).size(); });
    cases.add(name + "jump, flash counts", counted,
              [](Timeline* t) { return t->history.flashCounts(t->jump()).width(); });
}

/// Every step is taken, although most variants soon reach a cycle.
void addVariants(Cases& cases, const std::string& name) {
    const std::pair<const char*, Rules> variants[]{
        {"wrap", {Edges::Wrap}},
        {"4 neighbours", {.neighbours = Neighbours::Four}},
        {"wrap, threshold 8", {.edges = Edges::Wrap, .threshold = 8}},
        {"threshold 5", {.threshold = 5}},
        {"wrap, 4, threshold 3", {Edges::Wrap, Neighbours::Four, 3}}};
    for (const auto& [variant, rules] : variants) {
        const auto make = [rules = rules] {
            Grid grid = randomSquare(1024)();
            grid.setRules(rules);
            return grid;
        };
        cases.add(name + "/" + variant, make,
                  [](const Grid& grid) { return flashesIn(octopus::Field(grid), timedSteps); });
        cases.compare(name + "/" + variant, name + "/no cycle detection");
    }
}

/// The frames of the largest grid, as the window asks for them, with the chart run on ahead.
void addLargestFrames(Cases& cases) {
    constexpr Step first = 40;
    constexpr Step presses = 20;
    const auto meanSeconds = [](auto work, const std::function<void()>& pause = {}) {
        std::chrono::duration<double> total{};
        for (Step press = 1; press <= presses; ++press) {
            const auto start = std::chrono::steady_clock::now();
            work(press);
            total += std::chrono::steady_clock::now() - start;
            if (pause) {
                pause();
            }
        }
        return total.count() / presses;
    };
    const std::string engineStep = "octopus 8192/engine step";
    Cases::addOnce(engineStep, [=] {
        octopus::Field field(randomSquare(maxSide)());
        for (Step step = 0; step < first; ++step) {
            field.step();
        }
        return meanSeconds([&](Step) { field.step(); });
    });
    const auto add = [&](const std::string& name, Step from, auto positionOf, bool pauses = false) {
        Cases::addOnce("octopus 8192/" + name, [=] {
            const auto driver = makeOctopusDriver(randomSquare(maxSide)());
            const Position start{.time = from, .horizon = 100};
            for (auto chart = driver->frame(start, {}).chart; chart->covered < chart->last;) {
                chart = driver->extendChart(start, {});
            }
            const std::function<void()> pause = [&] { driver->lookAhead({}); };
            return meanSeconds([&](Step press) { driver->frame(positionOf(press), {}); },
                               pauses ? pause : nullptr);
        });
        cases.compare("octopus 8192/" + name, engineStep);
    };
    const auto forwards = [](Step press) { return Position{first + press}; };
    const auto backwards = [](Step press) { return Position{first + presses - press}; };
    add("step, key held", first, forwards);
    add("step, with pauses", first, forwards, true);
    add("step back, key held", first + presses, backwards);
    add("step back, with pauses", first + presses, backwards, true);
    add("why", first, [](Step press) {
        return Position{.time = first, .inspected = Point{int(press) * 400, 4000}};
    });
}

} // namespace

void addOctopusPuzzle(Cases& cases, const std::string& name, const std::string& text) {
    const auto input = [text] { return text; };
    const auto solve = [](const std::string& t) {
        const Grid grid = Grid::fromText(t);
        return octopus::solve(grid, octopus::defaultBudget(grid.size())).part2;
    };
    cases.add(name, input, solve);
    // The plain engine is told how far to go, as it has no way to stop on a grid that never synchronises.
    const octopus::Verdict verdict = solve(text);
    const Step steps =
        std::max({octopus::part1Steps, verdict.step, verdict.cycle.start + verdict.cycle.period});
    cases.add(name + "/plain", input, [steps](const std::string& t) {
        return flashesIn(plain::Octopuses(Grid::fromText(t)), steps);
    });
    cases.compare(name + "/plain", name);
}

void addOctopusCases(Cases& cases) {
    const std::string name = "octopus 1024, 500 steps";
    cases.add(name, randomSquare(1024),
              [](const Grid& grid) { return octopus::advance(grid, timedSteps).flashes; });
    cases.add(name + "/no cycle detection", randomSquare(1024),
              [](const Grid& grid) { return flashesIn(octopus::Field(grid), timedSteps); });
    cases.add(name + "/plain", randomSquare(1024),
              [](const Grid& grid) { return flashesIn(plain::Octopuses(grid), timedSteps); });
    cases.compare(name + "/plain", name);
    cases.compare(name, name + "/no cycle detection");
    cases.add(name + "/search for part 2", randomSquare(1024),
              [](const Grid& grid) { return octopus::solve(grid, timedSteps).part2; });
    cases.compare(name + "/search for part 2", name + "/no cycle detection");

    addVariants(cases, name);

    cases.addCancellable("octopus 4096/part 1", randomSquare(4096),
                         [](const Grid& grid, const Control& control) {
                             return octopus::solve(grid, octopus::part1Steps, control).part1;
                         });
    cases.addCancellable(
        "octopus 4096/cascade", randomSquare(4096),
        [](const Grid& grid, const Control& control) { return octopus::Cascade(grid, control).waveCount(); });
    cases.addCancellable("octopus 4096/flash counts at step 10", randomSquare(4096),
                         [](const Grid& grid, const Control& control) {
                             return octopus::History(grid, octopus::History::defaultMemory, control)
                                 .flashCounts(10, control)
                                 .width();
                         });
    addLargestFrames(cases);
    addTimeline(cases, 10, 1'000'000);
    addTimeline(cases, 1024, 10'000);
}

} // namespace glowgrid::bench
