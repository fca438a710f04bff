#pragma once

#include "glowgrid/octopus/field.h"

#include <QString>

/// CSV files with a header line. They throw io::Error or Cancelled, and then leave an old file as it was.
namespace glowgrid::exporting {

inline constexpr octopus::Step longestStepTable = 10'000'000;

/// entry, side, index, energized.
void saveEntryScores(const Grid& grid, const QString& path, const Control& control = {});
/// step, flashes, total; for steps 1 to `steps`.
void saveFlashesPerStep(const Grid& grid, octopus::Step steps, const QString& path,
                        const Control& control = {});
/// x, y, flashes; counted over steps 1 to `steps`.
void saveFlashesPerCell(const Grid& grid, octopus::Step steps, const QString& path,
                        const Control& control = {});

} // namespace glowgrid::exporting
