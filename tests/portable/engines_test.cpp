// Holds the engines against the plain ones with nothing but the standard library and Highway, so that it runs
// on machines for which there is no Qt here.

#include "glowgrid/beam/cause.h"
#include "glowgrid/beam/improve.h"
#include "glowgrid/beam/scores.h"
#include "glowgrid/beam/search.h"
#include "glowgrid/core/random_grid.h"
#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/history.h"
#include "glowgrid/octopus/search.h"
#include "reference/plain_beam.h"
#include "reference/plain_octopus.h"

#include <hwy/targets.h>

#include <iostream>
#include <random>

namespace glowgrid {
namespace {

Grid drawn(Kind kind, Size longest, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const auto upTo = [&random](int most) { return 1 + int(random() % unsigned(most)); };
    const bool beam = kind == Kind::Beam;
    const Size size{upTo(longest.width), upTo(longest.height)};
    Grid grid = randomGrid(kind, size, seed, beam ? upTo(10) / 10.0 : 1);
    if (seed % 2 == 1) {
        grid.setRules({upTo(2) == 1 ? Edges::Wrap : Edges::Open,
                       !beam && upTo(2) == 1 ? Neighbours::Four : Neighbours::Eight,
                       std::uint8_t(beam ? 9 : upTo(9))});
    }
    return grid;
}

bool scoresAgree(std::uint64_t seed) {
    const Grid grid =
        seed % 20 == 0 ? randomGrid(Kind::Beam, {110, 110}, seed) : drawn(Kind::Beam, {70, 40}, seed);
    const std::vector<std::uint32_t> expected = plain::scores(grid);
    const beam::Answers answers = beam::solve(grid);
    return beam::scoreEntries(grid).counts == expected && answers.part1 == expected[0] &&
           answers.part2 == std::ranges::max(expected);
}

bool tracesAgree(std::uint64_t seed) {
    const Grid grid = drawn(Kind::Beam, {30, 30}, seed);
    const Entry entry = entryAt(int(seed % unsigned(entryCount(grid.size()))), grid.size());
    const plain::Light expected = plain::light(grid, entry);
    const Point far{grid.width() - 1, grid.height() - 1};
    return beam::trace(grid, entry).firstTick == expected.firstTick &&
           beam::shortestPath(grid, entry, far).size() == expected.firstTick[far];
}

bool bestEditsAgree(std::uint64_t seed) {
    const Grid grid = drawn(Kind::Beam, {12, 12}, seed);
    return beam::improve(grid, {}).counts == plain::everyChange(grid, {});
}

bool stepsAgree(std::uint64_t seed) {
    const Grid grid = drawn(Kind::Octopus, seed % 3 == 0 ? Size{1500, 20} : Size{14, 14}, seed);
    octopus::Field field(grid, {}, octopus::Threads(1 + seed % 4));
    plain::Octopuses expected(grid);
    for (int step = 0; step < 15; ++step) {
        if (field.step() != expected.step()) {
            return false;
        }
    }
    return field.grid() == expected.grid() && octopus::Cascade(grid).waves() == plain::waves(grid) &&
           octopus::History(grid).at(15).levels == expected.grid();
}

bool verdictsAgree(std::uint64_t seed) {
    constexpr std::size_t budget = 3000;
    const Grid grid =
        seed % 4 == 0 ? randomGrid(Kind::Octopus, {10, 10}, seed) : drawn(Kind::Octopus, {6, 6}, seed);
    const plain::Life life = plain::live(grid, budget);
    const octopus::Verdict verdict = octopus::solve(grid, budget).part2;
    if (const auto all = std::ranges::find(life.flashes, grid.size().area()); all != life.flashes.end()) {
        return verdict.outcome == octopus::Outcome::Syncs &&
               verdict.step == std::size_t(all - life.flashes.begin());
    }
    return life.repeats
               ? verdict.outcome == octopus::Outcome::Never &&
                     verdict.cycle == octopus::Cycle{*life.repeats, life.grids.size() - 1 - *life.repeats}
               : verdict.outcome == octopus::Outcome::Undecided;
}

bool textIsTheSameEverywhere(std::uint64_t seed) {
    const Grid grid = drawn(Kind(seed / 2 % 2), {40, 5}, seed * 2);
    return Grid::fromText(grid.text()) == grid &&
           randomGrid(Kind::Octopus, {10, 1}, 1).text() == "5399858024\n";
}

bool totalsPassSixtyFourBits(std::uint64_t /*seed*/) {
    return octopus::toString(octopus::advance(Grid(Kind::Octopus, {20, 10}), octopus::maxStep).flashes *
                             1'000'000U) == "20000000000000000000";
}

bool huntsTellTheTruth(std::uint64_t seed) {
    Hunt hunt;
    hunt.size = {6, 6};
    hunt.seed = seed;
    hunt.tries = 300;
    const Record lit = beam::searchMostLit(hunt, 4);
    const Record slow = octopus::search(hunt, octopus::Goal::SlowestSync);
    return lit.value == plain::energized(lit.grid.value(), {}) &&
           plain::live(slow.grid.value(), slow.value).flashes.at(slow.value) == 36;
}

bool cancellingIsHeard(std::uint64_t /*seed*/) {
    std::stop_source source;
    try {
        octopus::advance(randomGrid(Kind::Octopus, {300, 300}, 1), octopus::maxStep,
                         {source.get_token(), [&source](double) { source.request_stop(); }});
    } catch (const Cancelled&) {
        return true;
    }
    return false;
}

struct Property {
    const char* name;
    bool (*holds)(std::uint64_t seed);
    std::uint64_t seeds;
};

constexpr std::array properties{Property{"scores", scoresAgree, 60},
                                Property{"traces", tracesAgree, 100},
                                Property{"best edits", bestEditsAgree, 40},
                                Property{"steps", stepsAgree, 150},
                                Property{"verdicts", verdictsAgree, 60},
                                Property{"text", textIsTheSameEverywhere, 20},
                                Property{"totals", totalsPassSixtyFourBits, 1},
                                Property{"hunts", huntsTellTheTruth, 2},
                                Property{"cancelling", cancellingIsHeard, 1}};

} // namespace
} // namespace glowgrid

/// An argument names an instruction set that must be among those tried.
int main(int argc, char** argv) {
    int passed = 0;
    int failed = 0;
    bool required = argc > 1;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::string_view name = hwy::TargetName(target);
        required = required && !name.starts_with(argv[1]);
        std::cout << name << '\n';
        for (const auto& property : glowgrid::properties) {
            std::uint64_t seed = 0;
            while (seed < property.seeds && property.holds(seed)) {
                ++seed;
            }
            ++(seed == property.seeds ? passed : failed);
            if (seed < property.seeds) {
                std::cout << "FAIL: " << property.name << ", seed " << seed << '\n';
            }
        }
    }
    if (required) {
        std::cout << "FAIL: nothing ran on " << argv[1] << '\n';
        ++failed;
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}
