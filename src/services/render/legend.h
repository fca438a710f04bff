#pragma once

#include "services/render/scene.h"

#include <QPainter>

namespace glowgrid::render {

/// Draws the scene's legend in one line at the left or right of `room`, in the painter's font,
/// leaving out what does not fit. Returns the width that it took.
double paintLegend(QPainter& painter, const QRectF& room, const Scene& scene, Qt::AlignmentFlag side);

/// The Tint that stands for `number` on a legend's scale.
Tint tintOn(const Legend& legend, std::uint64_t number);

/// A scale in even steps.
std::vector<std::uint64_t> evenScale(std::uint64_t first, std::uint64_t last);

} // namespace glowgrid::render
