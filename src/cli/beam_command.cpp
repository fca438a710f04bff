#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
#include "cli/table_argument.h"
#include "glowgrid/beam/scores.h"
#include "puzzles/beam/tables.h"

namespace glowgrid::cli {
namespace {

class BeamCommand : public Command {
public:
    void declare(CLI::App& app) override {
        file_.declare(app);
        auto* entry =
            addValue(app, "--entry", entry_, entrySyntax(), tr("Where the beam comes in (default: left:0)"));
        auto* map = addFlag(app, "--map", map_, tr("Print only the picture: # for energized, . for dark"));
        addFlag(app, "--all", all_, tr("Print the count for every entry"))->excludes(entry)->excludes(map);
        csv_.declare(app, "--csv", tr("Also save every entry's count as CSV"));
    }

    Report run(Console& console, bool json) override {
        const Grid grid = file_.read(console, Kind::Beam);
        const Entry entry = file_.entry(entry_, grid);
        const bool onlyTable = tableIsTheOutput({csv_}, json || map_);
        if (csv_.given()) {
            Console::catchInterrupts();
            exporting::saveEntryScores(grid, csv_.path(), console.control());
        }
        if (onlyTable) {
            return {};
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
    TableArgument csv_;
};

} // namespace

NamedCommand beamCommand() {
    return {"beam", tr("Count the tiles that a beam energizes"), std::make_shared<BeamCommand>()};
}

} // namespace glowgrid::cli
