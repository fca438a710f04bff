#pragma once

#include "glowgrid/core/entry.h"

#include <QPolygonF>

namespace glowgrid::render {

inline QPointF unitVector(Direction direction) {
    return {double(offset(direction).x), double(offset(direction).y)};
}

/// An arrowhead, `size` long and wide, with its point at `tip`.
inline QPolygonF entryArrow(QPointF tip, Direction heading, double size) {
    const QPointF back = unitVector(heading) * -size;
    const QPointF across(back.y() / 2, back.x() / 2);
    return QPolygonF({tip, tip + back + across, tip + back * 0.72, tip + back - across});
}

} // namespace glowgrid::render
