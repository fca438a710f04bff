#pragma once

#include "services/export/options.h"

#include <chrono>

namespace glowgrid::exporting {

/// The frames of an export, from the same Driver as the screen's. A still picture is a film of one frame.
struct Film {
    /// The result stays up for a moment before the animation starts again.
    static constexpr std::chrono::milliseconds finalPause{1500};

    int frames = 1;
    std::chrono::milliseconds frameTime{};
    /// Quickest when called with rising frame numbers.
    std::function<Frame(int number)> frame;
    /// The Glowgrid file that reopens the last frame; unset if the grid is to be left out.
    std::function<QString()> glowgridText = {};
};

/// The grid and the control must outlive the film. Throws io::Error for options that do not fit the grid.
Film shoot(const Grid& grid, const Options& options, const Control& control);

} // namespace glowgrid::exporting
