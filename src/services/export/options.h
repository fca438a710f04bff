#pragma once

#include "glowgrid/beam/trace.h"
#include "glowgrid/octopus/field.h"

namespace glowgrid::exporting {

enum class Format : std::uint8_t { Png, Svg, Gif };

inline constexpr int largestCell = 256;
inline constexpr octopus::Step defaultAnimatedSteps = 100;

/// What a picture or an animation shows. Whatever is left out suits the grid.
struct Options {
    Format format = Format::Png;
    /// The cells to show; all of them by default.
    std::optional<Rect> area = {};
    /// Pixels a cell, 1 to largestCell.
    std::optional<int> cell = {};
    /// Ticks, entries or steps a second. Left out, it is slow enough to need no softening.
    std::optional<double> speed = {};
    /// A line under the board with the counts.
    bool caption = false;
    /// Keeps large-area flashes in an animation to three a second.
    bool softenFlashes = true;

    Entry entry = {};
    /// The tick that a still picture shows, or on which an animation ends; the finished beam by default.
    std::optional<beam::Tick> tick = {};
    /// Animates every entry in turn, not one beam's travel.
    bool sweep = false;

    /// Where an animation of octopuses starts.
    octopus::Step firstStep = 0;
    /// The step that a still picture shows (0 by default), or on which an animation ends
    /// (defaultAnimatedSteps after its first).
    std::optional<octopus::Step> lastStep = {};
    /// Shows how often each cell has flashed, not its level.
    bool flashCounts = false;
};

} // namespace glowgrid::exporting
