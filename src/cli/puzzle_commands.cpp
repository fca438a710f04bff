#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
#include "glowgrid/beam/scores.h"
#include "glowgrid/core/random_grid.h"
#include "glowgrid/octopus/solve.h"
#include "services/export/tables.h"

namespace glowgrid::cli {
namespace {

/// With --json the picture is one more member; without it, it is all that is printed.
void showPicture(Report& report, const std::string& key, std::string picture, bool json) {
    if (json) {
        report.add(key, Json::rows(picture));
    }
    report.text = std::move(picture);
}

void describeGrid(Report& report, const Grid& grid) {
    report.add("kind", name(grid.kind()));
    report.add("width", grid.width());
    report.add("height", grid.height());
}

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
        const auto [part1, part2] =
            octopus::solve(grid, maxSteps_.value_or(octopus::defaultBudget(grid.size())), console.control());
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

class BeamCommand : public Command {
public:
    void declare(CLI::App& app) override {
        file_.declare(app);
        auto* entry =
            addValue(app, "--entry", entry_, entrySyntax(), tr("Where the beam comes in (default: left:0)"));
        auto* map = addFlag(app, "--map", map_, tr("Print only the picture: # for energized, . for dark"));
        addFlag(app, "--all", all_, tr("Print the count for every entry"))->excludes(entry)->excludes(map);
        addValue(app, "--csv", csv_, anyText("PATH"), tr("Also save every entry's count as CSV"));
    }

    Report run(Console& console, bool json) override {
        const Grid grid = file_.read(console, Kind::Beam);
        const Entry entry = file_.entry(entry_, grid);
        if (csv_) {
            Console::catchInterrupts();
            exporting::saveEntryScores(grid, *csv_, console.control());
        }
        return all_ ? allEntries(grid, console) : oneEntry(grid, entry, console, json);
    }

private:
    static Report allEntries(const Grid& grid, Console& console) {
        const beam::Scores scores = beam::scoreEntries(grid, console.control());
        Report report;
        Json::Members entries;
        for (int i = 0; i < entryCount(grid.size()); ++i) {
            const Entry entry = entryAt(i, grid.size());
            entries.emplace_back(name(entry), scores.of(entry));
            report.text += name(entry) + ' ' + std::to_string(scores.of(entry)) + '\n';
        }
        report.add("entries", Json::object(entries));
        report.add("best_entry", name(scores.best));
        return report;
    }

    Report oneEntry(const Grid& grid, Entry entry, Console& console, bool json) const {
        beam::Tracer tracer(grid, entry);
        tracer.finish(console.control());
        Report report;
        report.add("entry", name(entry));
        report.add("energized", tracer.energized());
        report.line(
            tr("Energized from %1: %2").arg(QString::fromStdString(name(entry))).arg(tracer.energized()));
        if (map_) {
            showPicture(report, "map", beam::energizedMap(tracer.headings()), json);
        }
        return report;
    }

    GridArgument file_;
    std::optional<Entry> entry_;
    bool map_ = false;
    bool all_ = false;
    std::optional<QString> csv_;
};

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

class GenerateCommand : public Command {
public:
    void declare(CLI::App& app) override {
        addValue(app, "KIND", kind_, kindSyntax(), tr("Which puzzle"))->required();
        addValue(app, "--size", size_, sizeSyntax(), tr("Columns by rows"))->required();
        addValue(app, "--seed", seed_, seedSyntax(), tr("The same seed gives the same grid (default: 1)"));
        addValue(app, "--density", density_, numberFrom(0.0, 1.0, "SHARE"),
                 tr("The share of cells drawn at random, 0 to 1 (default: beam 0.1, octopus 1)"));
    }

    Report run(Console& /*console*/, bool json) override {
        const Grid grid = randomGrid(kind_, size_, seed_, density_);
        Report report;
        describeGrid(report, grid);
        report.add("seed", seed_);
        showPicture(report, "grid", grid.text(), json);
        return report;
    }

private:
    Kind kind_ = Kind::Beam;
    Size size_;
    std::uint64_t seed_ = 1;
    std::optional<double> density_;
};

} // namespace

std::vector<NamedCommand> puzzleCommands() {
    return {{"solve", tr("Print the answers to both parts"), std::make_shared<SolveCommand>()},
            {"beam", tr("Count the tiles that a beam energizes"), std::make_shared<BeamCommand>()},
            {"octopus", tr("Count the flashes in a number of steps"), std::make_shared<OctopusCommand>()},
            {"generate", tr("Print a random grid"), std::make_shared<GenerateCommand>()}};
}

} // namespace glowgrid::cli
