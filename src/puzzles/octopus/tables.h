#pragma once

#include "glowgrid/octopus/field.h"

#include <QString>

namespace glowgrid::exporting {

inline constexpr octopus::Step longestStepTable = 10'000'000;

/// step, flashes, total; for steps 1 to `steps`.
void saveFlashesPerStep(const Grid& grid, octopus::Step steps, const QString& path,
                        const Control& control = {});
/// x, y, flashes; counted over steps 1 to `steps`.
void saveFlashesPerCell(const Grid& grid, octopus::Step steps, const QString& path,
                        const Control& control = {});

} // namespace glowgrid::exporting
