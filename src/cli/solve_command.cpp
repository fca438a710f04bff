#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
#include "glowgrid/beam/scores.h"
#include "glowgrid/octopus/solve.h"

namespace glowgrid::cli {
namespace {

class SolveCommand : public Command {
public:
    void declare(CLI::App& app) override {
        file_.declare(app);
        addValue(app, "--max-steps", maxSteps_, stepSyntax(),
                 tr("Give up on octopus part 2 after N steps (default: a few seconds' worth)"));
    }

    Report run(Console& console, bool /*json*/) override {
        const Grid grid = file_.read(console);
        Report report;
        describeGrid(report, grid);
        grid.kind() == Kind::Beam ? solveBeam(report, grid, console) : solveOctopuses(report, grid, console);
        return report;
    }

private:
    static void solveBeam(Report& report, const Grid& grid, Console& console) {
        const auto [part1, part2, best] = beam::solve(grid, console.control());
        report.add("part1", part1);
        report.add("part2", part2);
        report.add("best_entry", name(best));
        report.line(tr("Part 1: %1").arg(part1));
        report.line(tr("Part 2: %1 (from %2)").arg(part2).arg(QString::fromStdString(name(best))));
    }

    void solveOctopuses(Report& report, const Grid& grid, Console& console) const {
        const auto [part1, part2] = octopus::solve(
            grid, maxSteps_.value_or(octopus::defaultBudget(grid.size())),
            console.forecasting(tr("Part 2 is still open. If it stays so, this takes about %1.")));
        report.add("part1", part1);
        report.add("part2", part2.outcome == octopus::Outcome::Syncs ? Json(part2.step) : Json());
        report.line(tr("Part 1: %1").arg(QString::fromStdString(octopus::toString(part1))));
        switch (part2.outcome) {
        case octopus::Outcome::Syncs:
            report.add("outcome", "syncs");
            report.line(tr("Part 2: %1").arg(part2.step));
            break;
        case octopus::Outcome::Never:
            report.add("outcome", "never");
            report.add("cycle_start", part2.cycle.start);
            report.add("period", part2.cycle.period);
            report.line(tr("Part 2: never (from step %1 the grid repeats with period %2)")
                            .arg(part2.cycle.start)
                            .arg(part2.cycle.period));
            break;
        case octopus::Outcome::Undecided:
            report.add("outcome", "undecided");
            report.add("steps_tried", part2.step);
            report.line(tr("Part 2: undecided after %1 steps (--max-steps allows more)").arg(part2.step));
            report.status = Status::Undecided;
            break;
        }
    }

    GridArgument file_;
    std::optional<octopus::Step> maxSteps_;
};

} // namespace

NamedCommand solveCommand() {
    return {"solve", tr("Print the answers to both parts"), std::make_shared<SolveCommand>()};
}

} // namespace glowgrid::cli
