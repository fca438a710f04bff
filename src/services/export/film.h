#pragma once

#include "services/export/options.h"
#include "services/render/scene.h"

#include <chrono>

namespace glowgrid::exporting {

struct Shot {
    render::Scene scene;
    QString caption;
    std::optional<Entry> entry;
};

/// The frames of an export. A still picture is a film of one frame.
struct Film {
    int frames = 1;
    std::chrono::milliseconds frameTime{};
    /// Quickest when called with rising frame numbers.
    std::function<Shot(int frame)> shot;
};

/// The grid and the control must outlive the film. Throws io::Error for options that do not fit the grid.
Film shoot(const Grid& grid, const Options& options, const Control& control);

} // namespace glowgrid::exporting
