#include "services/export/tables.h"

#include "glowgrid/beam/scores.h"
#include "glowgrid/octopus/history.h"
#include "services/io/safe_file.h"

#include <QCoreApplication>

namespace glowgrid::exporting {
namespace {

template <typename Line>
void saveTable(const QString& path, std::string text, std::size_t rows, const Control& control, Line line) {
    constexpr std::size_t chunk = 1U << 16U;
    io::SafeFile file(path);
    text += '\n';
    for (std::size_t row = 0; row < rows; ++row) {
        control.report(double(row) / double(rows));
        text += line(row);
        text += '\n';
        if (text.size() > chunk) {
            file.write(std::exchange(text, {}));
        }
    }
    file.write(text);
    file.commit();
}

} // namespace

void saveEntryScores(const Grid& grid, const QString& path, const Control& control) {
    const beam::Scores scores = beam::scoreEntries(grid, control);
    saveTable(path, "entry,side,index,energized", scores.counts.size(), control, [&](std::size_t row) {
        const std::string entry = name(entryAt(int(row), grid.size()));
        std::string sideAndIndex = entry;
        std::ranges::replace(sideAndIndex, ':', ',');
        return entry + ',' + sideAndIndex + ',' + std::to_string(scores.counts[row]);
    });
}

void saveFlashesPerStep(const Grid& grid, octopus::Step steps, const QString& path, const Control& control) {
    if (steps > longestStepTable) {
        throw io::Error(QCoreApplication::translate("Export", "A table can hold %L1 steps at most.")
                            .arg(longestStepTable));
    }
    octopus::Field field(grid);
    std::uint64_t total = 0;
    saveTable(path, "step,flashes,total", steps, control, [&](std::size_t row) {
        const std::uint32_t flashes = field.step(control.quiet());
        total += flashes;
        return std::to_string(row + 1) + ',' + std::to_string(flashes) + ',' + std::to_string(total);
    });
}

void saveFlashesPerCell(const Grid& grid, octopus::Step steps, const QString& path, const Control& control) {
    const Plane<std::uint64_t> counts = octopus::History(grid).flashCounts(steps, control);
    const auto width = std::size_t(grid.width());
    saveTable(path, "x,y,flashes", grid.size().area(), control, [&](std::size_t row) {
        return std::to_string(row % width) + ',' + std::to_string(row / width) + ',' +
               std::to_string(counts.cells()[row]);
    });
}

} // namespace glowgrid::exporting
