#pragma once

#include <QPainter>

namespace glowgrid::render {

/// Text centred in the square, `height` of its side tall; nothing if that is too small to read.
void paintLabel(QPainter& painter, const QString& text, const QColor& colour, int side, double height);

} // namespace glowgrid::render
