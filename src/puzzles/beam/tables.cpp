#include "puzzles/beam/tables.h"

#include "glowgrid/beam/scores.h"
#include "services/export/csv.h"

namespace glowgrid::exporting {

void saveEntryScores(const Grid& grid, const QString& path, const Control& control) {
    const beam::Scores scores = beam::scoreEntries(grid, control);
    saveCsv(path, "entry,side,index,energized", scores.counts.size(), control, [&](std::size_t row) {
        const std::string entry = name(entryAt(int(row), grid.size()));
        std::string sideAndIndex = entry;
        std::ranges::replace(sideAndIndex, ':', ',');
        return entry + ',' + sideAndIndex + ',' + std::to_string(scores.counts[row]);
    });
}

} // namespace glowgrid::exporting
