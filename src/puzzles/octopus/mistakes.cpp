// To add a mistake, add an entry to octopusRecipes(). A test checks that its example shows it.

#include "glowgrid/octopus/solve.h"
#include "puzzles/octopus/faulty_solver.h"
#include "puzzles/octopus/puzzle.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

Solve stepping(octopus::Step steps) {
    return onlyIn(Part::One, [steps](const Question& q) {
        return FaultyAnswers{Answer(octopus::advance(q.grid, steps, q.control).flashes)};
    });
}

FaultyAnswers partTwoAfterPartOne(const Question& q) {
    const Grid changed = octopus::advance(q.grid, octopus::part1Steps, q.control).grid;
    const std::optional<Answer> step = expectedAnswer(changed, Part::Two, {}, q.control).answer;
    // Those who add the 100 steps back are wrong only if it came sooner.
    return step ? FaultyAnswers{*step, *step + Answer(octopus::part1Steps)} : FaultyAnswers();
}

/// For a fault whose result depends on the order in which neighbours are raised.
Solve inEitherOrder(const std::vector<OctopusRules>& ways) {
    std::vector<OctopusRules> all = ways;
    for (OctopusRules rules : ways) {
        rules.columnsFirst = true;
        all.push_back(rules);
    }
    return withRules(all);
}

OctopusRules recharging(Spread spread) {
    return {.recharges = true, .spread = spread};
}

} // namespace

std::vector<Recipe> octopusRecipes() {
    using enum Spread;
    const auto with = withRules<OctopusRules>;
    return {
        {"flashes-twice", tr("An octopus flashes twice in one step"),
         tr("Two neighbours can both put it on your list: skip one that has already flashed in this step."),
         "99\n99", Part::One,
         inEitherOrder({{.repeat = Repeat::Counted},
                        {.repeat = Repeat::Counted, .spread = Stack},
                        {.repeat = Repeat::FlashesAgain},
                        {.repeat = Repeat::FlashesAgain, .spread = Stack}})},
        {"recharged-after-reset", tr("An octopus is recharged after its reset"),
         tr("One that has flashed stays at 0 until the step ends, whatever its neighbours do."), "99\n99",
         Part::One,
         inEitherOrder({recharging(Sweeps), recharging(Waves), recharging(Queue), recharging(Stack),
                        recharging(Recursion), recharging(RecursionWhileRising)})},
        {"diagonals-left-out", tr("Diagonal neighbours are left out"),
         tr("A flash raises all eight neighbours, not four."), "99\n00", Part::One,
         with({{.diagonals = false}})},
        {"edges-wrap", tr("The edges wrap around"),
         tr("Check both coordinates against both bounds: index −1 or a flat array reaches the far side."),
         "907", Part::One,
         with({{.border = Border::Torus}, {.border = Border::NegativeWraps}, {.border = Border::RowsJoin}})},
        {"bounds-off-by-one", tr("Flashes do not reach the first or last row and column"),
         tr("A neighbour is inside when 0 ≤ x < width and 0 ≤ y < height."), "09\n90", Part::One,
         with({{.border = Border::FirstLineSkipped}, {.border = Border::LastLineSkipped}})},
        {"threshold-off-by-one", tr("The threshold is off by one"),
         tr("An octopus flashes when its level is above 9: at 10, not at 9 or 11."), "0", Part::One,
         with({{.flashLevel = 9}, {.flashLevel = 11}})},
        {"no-chain-reaction", tr("Flashes do not set off further flashes"),
         tr("Keep going within the step until no octopus that has yet to flash is above 9."), "98", Part::One,
         with({{.spread = FirstWaveOnly}})},
        {"99-steps", tr("Only 99 steps are run"),
         tr("Run steps 1 to 100: a range that starts at 1 must include 100."), "0", Part::One,
         stepping(octopus::part1Steps - 1)},
        {"101-steps", tr("101 steps are run"),
         tr("Run steps 1 to 100: a range that starts at 0 must exclude 100."), "9", Part::One,
         stepping(octopus::part1Steps + 1)},
        {"counted-from-zero", tr("Steps are counted from 0 in part 2"),
         tr("The first step is step 1: add one to your loop's index."), "7", Part::Two,
         onlyIn(Part::Two, offBy(-1))},
        {"counted-one-too-far", tr("The counter moves on after the step is found"),
         tr("Report the step in which all flash, before you raise the counter again."), "7", Part::Two,
         onlyIn(Part::Two, offBy(1))},
        {"part-2-after-part-1", tr("Part 2 runs on the grid that part 1 changed"),
         tr("Give part 2 a deep copy of the input, or parse it again."), "99\n91", Part::Two,
         onlyIn(Part::Two, partTwoAfterPartOne)},
    };
}

} // namespace glowgrid::debug
