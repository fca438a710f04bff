#pragma once

#include "glowgrid/core/entry.h"

#include <QPolygonF>

namespace glowgrid::render {

/// An arrowhead, `size` long and wide, with its point at `tip`.
inline QPolygonF entryArrow(QPointF tip, Direction heading, double size) {
    const QPointF back = QPointF(offset(heading).x, offset(heading).y) * -size;
    const QPointF across(back.y() / 2, back.x() / 2);
    return QPolygonF({tip, tip + back + across, tip + back * 0.72, tip + back - across});
}

} // namespace glowgrid::render
