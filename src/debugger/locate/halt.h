#pragma once

#include "debugger/locate/experiments.h"

namespace glowgrid::debug::locate {

enum class HaltKind : std::uint8_t { Crash, Loop, Recursion, Overflow };

/// Where a solver crashes, or is stuck.
struct Halt {
    Place place;
    HaltKind kind = HaltKind::Crash;
    /// Of the names in that line, if they could be had: "x = 10, y = 3".
    QString values = {};
    /// For a loop: the first statement of each round, and that of its function if that calls itself. For an
    /// overflow, only the second.
    std::optional<Place> round = {};
    std::optional<Place> call = {};
};

/// `probed` are the sources of `base` with probes in them, if they took any. The sample's run crashed or was
/// stopped. Nothing if it does not show where.
std::optional<Halt> findHalt(const Experiments& experiments, std::span<const Source> sources,
                             const FileContents& base, const FileContents& probed, const Sample& sample);

} // namespace glowgrid::debug::locate
