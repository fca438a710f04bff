#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
#include "glowgrid/beam/improve.h"
#include "glowgrid/octopus/improve.h"

namespace glowgrid::cli {
namespace {

class ImproveCommand : public Command {
public:
    void declare(CLI::App& app) override {
        file_.declare(app);
        addValue(app, "--entry", entry_, entrySyntax(), tr("Where the beam comes in (default: left:0)"));
        addValue(app, "--max-steps", maxSteps_, stepSyntax(),
                 tr("Give up on an octopus grid after N steps (default: a minute's worth for all changes)"));
    }

    Report run(Console& console, bool /*json*/) override {
        const Grid grid = file_.read(console);
        const bool isBeam = grid.kind() == Kind::Beam;
        if (isBeam ? maxSteps_.has_value() : entry_.has_value()) {
            throw io::Error(isBeam ? tr("--max-steps is for octopus grids, and this is a beam grid.")
                                   : tr("--entry is for beam grids, and this is an octopus grid."));
        }
        if (const std::size_t most = isBeam ? beam::maxImproveArea : octopus::maxImproveCells;
            grid.size().area() > most) {
            throw io::Error(tr("Every change is tried on a grid of up to %1 cells, and this one has %2.")
                                .arg(most)
                                .arg(grid.size().area()));
        }
        console.setActivity(tr("Trying every change"));
        Report report;
        describeGrid(report, grid);
        isBeam ? improveBeam(report, grid, console) : improveOctopuses(report, grid, console);
        return report;
    }

private:
    struct Edit {
        Point at;
        Cell cell;
    };

    static void describeEdit(Report& report, const Grid& grid, std::optional<Edit> edit) {
        const QString symbol = edit ? QString(QLatin1Char(alphabet(grid.kind())[edit->cell])) : QString();
        report.add("x", edit ? Json(edit->at.x) : Json());
        report.add("y", edit ? Json(edit->at.y) : Json());
        report.add("cell", edit ? Json(symbol) : Json());
        if (edit) {
            report.line(tr("Best change: x=%1, y=%2 from %3 to %4")
                            .arg(edit->at.x)
                            .arg(edit->at.y)
                            .arg(QLatin1Char(grid.symbol(edit->at)))
                            .arg(symbol));
        }
    }

    void improveBeam(Report& report, const Grid& grid, Console& console) const {
        const Entry entry = file_.entry(entry_, grid);
        const auto [before, counts, best] = beam::improve(grid, entry, console.control());
        report.add("entry", name(entry));
        report.add("before", before);
        report.add("after", best ? best->energized : before);
        report.line(tr("Energized from %1: %2").arg(QString::fromStdString(name(entry))).arg(before));
        describeEdit(report, grid, best ? std::optional(Edit{best->at, Cell(best->tile)}) : std::nullopt);
        report.line(best ? tr("Energized after it: %1").arg(best->energized)
                         : tr("No change of one tile energizes more."));
    }

    void improveOctopuses(Report& report, const Grid& grid, Console& console) const {
        const octopus::Step budget = maxSteps_.value_or(octopus::defaultImproveBudget(grid.size()));
        const auto [verdict, best, decided] = octopus::improve(grid, budget, console.control());
        const bool syncs = verdict.outcome == octopus::Outcome::Syncs;
        const Json before = syncs ? Json(verdict.step) : Json();
        report.add("before", before);
        report.add("after", best ? Json(best->step) : before);
        if (verdict.outcome == octopus::Outcome::Undecided) {
            report.line(tr("All flash: undecided after %1 steps").arg(budget));
        } else {
            report.line(syncs ? tr("All flash: step %1").arg(verdict.step) : tr("All flash: never"));
        }
        describeEdit(report, grid, best ? std::optional(Edit{best->cell, best->level}) : std::nullopt);
        if (best) {
            report.line(tr("All flash after it: step %1").arg(best->step));
        } else if (decided) {
            report.line(syncs ? tr("No change of one cell makes it sooner.")
                              : tr("No change of one cell makes it happen."));
        } else {
            report.line(tr("No change of one cell makes it happen within %1 steps (--max-steps allows more).")
                            .arg(budget));
        }
        report.add("decided", decided);
        report.status = decided ? Status::Done : Status::Undecided;
    }

    GridArgument file_;
    std::optional<Entry> entry_;
    std::optional<octopus::Step> maxSteps_;
};

} // namespace

NamedCommand improveCommand() {
    return {"improve", tr("Find the change of one cell that energizes most, or synchronises soonest"),
            std::make_shared<ImproveCommand>()};
}

} // namespace glowgrid::cli
