#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

namespace glowgrid {

enum class Transform : std::uint8_t { FlipHorizontal, FlipVertical, RotateClockwise, RotateAnticlockwise };

Size transformed(Size size, Transform transform);
Point transformed(Point point, Size size, Transform transform);
/// The entry that does in the transformed grid what `entry` did in a grid of `size`.
Entry transformed(Entry entry, Size size, Transform transform);
/// Optics turn with the grid, so a contraption still works.
Grid transformed(const Grid& grid, Transform transform);
Grid transformed(const Grid& grid, Transform transform, const Control& control);

/// The cells of `area`, blank where it reaches outside the grid.
Grid cropped(const Grid& grid, Rect area);
/// Writes `piece` with its corner at `origin`; what falls outside is dropped.
void stamp(Grid& grid, const Grid& piece, Point origin);

} // namespace glowgrid
