#pragma once

#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// A shortest way from the entry to `target`, a ray a tick, so its length is the tick at which the target
/// is first lit. Empty if it stays dark.
std::vector<Ray> shortestPath(const Grid& grid, Entry entry, Point target, const Control& control = {});

/// Every entry that energizes `target`, in entry order.
std::vector<Entry> entriesLighting(const Grid& grid, Point target, const Control& control = {});

} // namespace glowgrid::beam
