#include "puzzles/octopus/tables.h"

#include "glowgrid/octopus/history.h"
#include "services/export/csv.h"
#include "services/io/error.h"

#include <QCoreApplication>

namespace glowgrid::exporting {

void saveFlashesPerStep(const Grid& grid, octopus::Step steps, const QString& path, const Control& control) {
    if (steps > longestStepTable) {
        throw io::Error(QCoreApplication::translate("Export", "A table can hold %L1 steps at most.")
                            .arg(longestStepTable));
    }
    octopus::Field field(grid);
    std::uint64_t total = 0;
    saveCsv(path, "step,flashes,total", steps, control, [&](std::size_t row) {
        const std::uint32_t flashes = field.step(control.quiet());
        total += flashes;
        return std::to_string(row + 1) + ',' + std::to_string(flashes) + ',' + std::to_string(total);
    });
}

void saveFlashesPerCell(const Grid& grid, octopus::Step steps, const QString& path, const Control& control) {
    const Plane<std::uint64_t> counts = octopus::History(grid).flashCounts(steps, control);
    const auto width = std::size_t(grid.width());
    saveCsv(path, "x,y,flashes", grid.size().area(), control, [&](std::size_t row) {
        return std::to_string(row % width) + ',' + std::to_string(row / width) + ',' +
               std::to_string(counts.cells()[row]);
    });
}

} // namespace glowgrid::exporting
