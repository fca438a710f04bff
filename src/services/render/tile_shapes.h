#pragma once

#include <QPainter>

namespace glowgrid::render {

/// A square of colour, with a gap and round corners where there is room for them.
void paintPad(QPainter& painter, const QColor& colour, int side);
/// Text centred in the square, `height` of its side tall; nothing if that is too small to read.
void paintLabel(QPainter& painter, const QString& text, const QColor& colour, int side, double height);

} // namespace glowgrid::render
