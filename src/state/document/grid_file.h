#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/transform.h"
#include "services/io/safe_file.h"

namespace glowgrid {

/// The grid's text, a band of rows at a time so that it can be cancelled.
inline void writeRows(io::SafeFile& file, const Grid& grid, const Control& control) {
    constexpr int band = 128;
    for (int y = 0; y < grid.height(); y += band) {
        control.report(double(y) / grid.height());
        file.write(cropped(grid, {0, y, grid.width(), std::min(band, grid.height() - y)}).text());
    }
}

} // namespace glowgrid
