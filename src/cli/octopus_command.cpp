#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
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
        addFlag(app, "--map", map_, tr("Print only the grid after them"));
        addValue(app, "--csv-steps", stepTable_, anyText("PATH"),
                 tr("Also save the flashes of each step as CSV"));
        addValue(app, "--csv-cells", cellTable_, anyText("PATH"),
                 tr("Also save the flashes of each cell as CSV"));
    }

    Report run(Console& console, bool json) override {
        const Grid grid = file_.read(console, Kind::Octopus);
        const std::optional<octopus::Step> given = file_.step(stepsFlag_);
        if (!given) {
            throw io::Error(tr("--steps is required\nRun it with --help for the usage."));
        }
        const octopus::Step steps = *given;
        Console::catchInterrupts();
        if (stepTable_) {
            exporting::saveFlashesPerStep(grid, steps, *stepTable_, console.control());
        }
        if (cellTable_) {
            exporting::saveFlashesPerCell(grid, steps, *cellTable_, console.control());
        }
        const octopus::Advanced after = octopus::advance(grid, steps, console.control());
        Report report;
        report.add("steps", steps);
        report.add("flashes", after.flashes);
        report.line(tr("Flashes up to step %1: %2")
                        .arg(steps)
                        .arg(QString::fromStdString(octopus::toString(after.flashes))));
        if (map_) {
            showPicture(report, "map", after.grid.text(), json);
        }
        return report;
    }

private:
    GridArgument file_;
    std::optional<octopus::Step> stepsFlag_;
    bool map_ = false;
    std::optional<QString> stepTable_;
    std::optional<QString> cellTable_;
};

} // namespace

NamedCommand octopusCommand() {
    return {"octopus", tr("Count the flashes in a number of steps"), std::make_shared<OctopusCommand>()};
}

} // namespace glowgrid::cli
