#include "glowgrid/octopus/solve.h"

#include <bit>

namespace glowgrid::octopus {
namespace {

Step cycleStart(const Grid& grid, Step period, const Control& control) {
    Field behind(grid);
    Field ahead(grid);
    for (Step step = 0; step < period; ++step) {
        ahead.step(control);
    }
    Step start = 0;
    for (; behind != ahead; ++start) {
        behind.step(control);
        ahead.step(control);
    }
    return start;
}

} // namespace

Step defaultBudget(Size size) {
    return std::max<Step>(part1Steps, 100'000'000 / size.area());
}

Answers solve(const Grid& grid, Step budget, const Control& control) {
    Answers answers{advance(grid, part1Steps, control.quiet()).flashes, {Outcome::Undecided, budget, {}}};
    Field field(grid);
    Field anchor = field;
    for (Step step = 1, anchorStep = 0; step <= budget; ++step) {
        control.report(double(step) / double(budget));
        if (field.step(control) == grid.size().area()) {
            answers.part2 = {Outcome::Syncs, step, {}};
            break;
        }
        if (field == anchor) {
            answers.part2 = {
                Outcome::Never, 0, {cycleStart(grid, step - anchorStep, control), step - anchorStep}};
            break;
        }
        if (std::has_single_bit(step)) {
            anchor = field;
            anchorStep = step;
        }
    }
    return answers;
}

Advanced advance(const Grid& grid, Step steps, const Control& control) {
    Field field(grid);
    Field anchor = field;
    Total total = 0;
    Total anchorTotal = 0;
    for (Step step = 1, anchorStep = 0; step <= steps; ++step) {
        control.report(double(step) / double(steps));
        total += field.step(control);
        if (field == anchor) {
            const Step laps = (steps - step) / (step - anchorStep);
            total += laps * (total - anchorTotal);
            step += laps * (step - anchorStep);
        } else if (std::has_single_bit(step)) {
            anchor = field;
            anchorStep = step;
            anchorTotal = total;
        }
    }
    return {field.grid(), total};
}

} // namespace glowgrid::octopus
