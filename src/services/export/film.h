#pragma once

#include "services/export/options.h"

#include <chrono>

namespace glowgrid::exporting {

inline constexpr int videoRate = 60;

/// One picture as the viewer gets it.
struct Shot {
    int frame = 0;
    /// From 0 to 1 through the tick, step or wave that leads up to the frame.
    double phase = 1;
    std::chrono::milliseconds length{};
};

/// The frames of an export, from the same Driver as the screen's. A still picture is a film of one frame.
struct Film {
    using FrameTime = std::chrono::duration<double, std::milli>;

    Motion motion = Motion::Still;
    int frames = 1;
    FrameTime frameTime{};
    /// Quickest when called with rising frame numbers.
    std::function<Frame(int number)> frame = {};
    /// A video moves from each frame to the next, and does not jump.
    bool smooth = false;
    /// How much longer the last picture stays.
    std::chrono::milliseconds finalPause{};
    /// The Glowgrid file that reopens the last frame; unset if the grid is to be left out.
    std::function<QString()> glowgridText = {};

    /// Every picture in turn. Those of a video last a whole number of its frames, to the millisecond.
    std::vector<Shot> shots() const;
    std::chrono::milliseconds length() const;
};

/// How many of a video's frames a shot or a film lasts.
int videoFramesIn(Film::FrameTime time);

} // namespace glowgrid::exporting
