#pragma once

#include "services/export/formats.h"
#include "services/io/glowgrid_file.h"
#include "services/puzzle/frame.h"

namespace glowgrid::exporting {

inline constexpr int largestCell = 256;
inline constexpr Time defaultAnimatedSteps = 100;
inline constexpr Time defaultStepsWithWaves = 10;
inline constexpr std::uint64_t mostPages = 500;

/// What a picture or an animation shows. Whatever is left out suits the grid.
struct Options {
    const Format* format = formats().data();
    /// The cells to show; all of them by default.
    std::optional<Rect> area = {};
    /// Pixels a cell, 1 to largestCell.
    std::optional<int> cell = {};
    /// Ticks, entries, steps or waves a second. Left out, it is slow enough to need no softening.
    std::optional<double> speed = {};
    /// A line under the board with the counts and the legend. Pages always have it.
    bool caption = false;
    /// Without them, as while the answers are hidden, that line has only the legend.
    bool counts = true;
    /// Keeps large-area flashes in an animation to three a second.
    bool softenFlashes = true;
    /// The last picture stays up for a moment before an animation starts again.
    bool holdEnd = false;

    Entry entry = {};
    /// Animates every entry in turn, not one beam's travel.
    bool sweep = false;
    /// Animates each wave of each step.
    bool waves = false;
    /// Animates one period of this cycle of the grid's, starting no sooner than `from`, and ignores `time`.
    std::optional<Cycle> loop = {};
    /// Where an animation starts.
    Time from = 0;
    /// What a still picture shows, or where an animation ends. By default a run that ends is shown to its
    /// end; an endless one at its start, or animated for defaultAnimatedSteps.
    std::optional<Time> time = {};
    /// The wave of that step which a still picture shows.
    std::optional<Wave> wave = {};
    QString colouring = {};
    const render::Palette* palette = render::palettes().data();

    /// A format that can hold the grid gets all of it, however small the area: a part alone would run
    /// differently.
    bool withGrid = true;
    /// What goes with the grid. The entry and the step are replaced by those shown.
    io::Details details = {};
};

} // namespace glowgrid::exporting
