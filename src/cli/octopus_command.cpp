#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
#include "cli/table_argument.h"
#include "glowgrid/octopus/solve.h"
#include "puzzles/octopus/tables.h"

namespace glowgrid::cli {
namespace {

class OctopusCommand : public Command {
public:
    void declare(CLI::App& app) override {
        file_.declare(app);
        addValue(app, "--steps", stepsFlag_, stepSyntax(),
                 tr("How many steps, up to 10^12; required unless FILE has a step"));
        addValue(app, "--max-steps", maxSteps_, stepSyntax(),
                 tr("Give up if the grid has not repeated within N steps (default: never)"));
        addFlag(app, "--map", map_, tr("Print only the grid after them"));
        stepTable_.declare(app, "--csv-steps", tr("Also save the flashes of each step as CSV"));
        cellTable_.declare(app, "--csv-cells", tr("Also save the flashes of each cell as CSV"));
    }

    Report run(Console& console, bool json) override {
        const Grid grid = file_.read(console, Kind::Octopus);
        const std::optional<octopus::Step> given = file_.step(stepsFlag_);
        if (!given) {
            throw io::Error(tr("--steps is required\nRun it with --help for the usage."));
        }
        const octopus::Step steps = *given;
        const bool onlyTable = tableIsTheOutput({stepTable_, cellTable_}, json || map_);
        Console::catchInterrupts();
        const std::optional<octopus::Advanced> after = octopus::advanceWithin(
            grid, steps, maxSteps_.value_or(steps),
            console.forecasting(tr("The grid has not repeated yet. If it never does, this takes about %1. "
                                   "--max-steps sets a limit, and Ctrl+C stops.")));
        Report report;
        report.add("steps", steps);
        if (!after) {
            report.add("flashes", Json());
            report.add("outcome", "undecided");
            report.add("steps_tried", maxSteps_);
            const QString verdict =
                tr("Undecided: the grid did not repeat within %1 steps (--max-steps allows more)")
                    .arg(*maxSteps_);
            onlyTable || map_ ? console.tell(verdict) : report.line(verdict);
            report.status = Status::Undecided;
            return report;
        }
        if (stepTable_.given()) {
            exporting::saveFlashesPerStep(grid, steps, stepTable_.path(), console.control());
        }
        if (cellTable_.given()) {
            exporting::saveFlashesPerCell(grid, steps, cellTable_.path(), console.control());
        }
        if (onlyTable) {
            return {};
        }
        report.add("flashes", after->flashes);
        report.line(tr("Flashes up to step %1: %2")
                        .arg(steps)
                        .arg(QString::fromStdString(octopus::toString(after->flashes))));
        if (map_) {
            showPicture(report, "map", after->grid.text(), json);
        }
        return report;
    }

private:
    GridArgument file_;
    std::optional<octopus::Step> stepsFlag_;
    std::optional<octopus::Step> maxSteps_;
    bool map_ = false;
    TableArgument stepTable_;
    TableArgument cellTable_;
};

} // namespace

NamedCommand octopusCommand() {
    return {"octopus", tr("Count the flashes in a number of steps"), std::make_shared<OctopusCommand>()};
}

} // namespace glowgrid::cli
