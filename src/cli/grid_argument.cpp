#include "cli/grid_argument.h"

#include "cli/arguments.h"
#include "services/io/rules_text.h"

namespace glowgrid::cli {

void GridArgument::declare(CLI::App& app) {
    addValue(app, "FILE", path_, anyText(""),
             tr("The grid: text, a .glowgrid file or an exported PNG; - for standard input"))
        ->required();
    addOptions(app);
}

void GridArgument::declare(CLI::App& app, const std::string& option, const QString& help) {
    CLI::Option* file = addValue(app, option, path_, anyText("FILE"), help);
    addOptions(app)->needs(file);
}

CLI::Option* GridArgument::addOptions(CLI::App& app) {
    if (use_ == Use::Simulated) {
        addValue(app, "--rules", rules_, anyText("NAME=VALUE,..."),
                 tr("Other rules: edges=wrap; for octopuses also neighbours=4 and threshold=1 to 9"));
    }
    return addValue(app, "--grid", number_, numberFrom(1, std::numeric_limits<int>::max()),
                    tr("Which grid, from 1, if the file holds several"));
}

Grid GridArgument::read(Console& console, std::optional<Kind> needed) {
    io::Reading reading = namingFile(path_, [&] { return readChosen(console); });
    for (const QString& notice : reading.notices) {
        console.tell(notice);
    }
    Grid grid = std::move(reading.grid);
    if (needed && grid.kind() != needed) {
        throw io::Error(needed == Kind::Beam
                            ? tr("This needs a beam grid, but the input is an octopus grid.")
                            : tr("This needs an octopus grid, but the input is a beam grid."));
    }
    if (rules_) {
        grid.setRules(io::withRules(grid.rules(), grid.kind(), *rules_));
    }
    if (use_ == Use::AsThePuzzle && !grid.rules().standard()) {
        console.tell(tr("The file's rules (%1) are left out: this command judges by the puzzle's own.")
                         .arg(io::rulesText(grid.rules(), grid.kind())));
        grid.setRules({});
    }
    details_ = std::move(reading.details);
    return grid;
}

io::Reading GridArgument::readChosen(Console& console) const {
    try {
        return io::readGrid(console.readText(path_), console.control(), number_);
    } catch (const io::SeveralGrids& several) {
        throw io::Error(inputName(path_) + ": " + several.message() + u'\n' +
                        tr("Choose one with --grid N."));
    }
}

Entry GridArgument::entry(std::optional<Entry> flag, const Grid& grid) const {
    const Entry entry = flag.value_or(details_.entry.value_or(Entry()));
    requireEntry(entry, grid);
    return entry;
}

} // namespace glowgrid::cli
