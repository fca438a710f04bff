#include "services/debug/answer.h"

#include "glowgrid/beam/scores.h"
#include "glowgrid/octopus/solve.h"

namespace glowgrid::debug {

Expected expectedAnswer(const Grid& grid, Part part, std::optional<std::uint64_t> budget,
                        const Control& control) {
    if (grid.kind() == Kind::Beam) {
        if (part == Part::Two) {
            return {beam::solve(grid, control).part2};
        }
        beam::Tracer tracer(grid, {});
        tracer.finish(control);
        return {tracer.energized()};
    }
    if (part == Part::One) {
        return {Answer(octopus::advance(grid, octopus::part1Steps, control).flashes)};
    }
    const octopus::Verdict verdict =
        octopus::solve(grid, budget.value_or(octopus::defaultBudget(grid.size())), control).part2;
    if (verdict.outcome == octopus::Outcome::Syncs) {
        return {Answer(verdict.step)};
    }
    return {std::nullopt, verdict.outcome == octopus::Outcome::Undecided};
}

} // namespace glowgrid::debug
