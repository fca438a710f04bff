#pragma once

#include <QWidget>

namespace glowgrid {

/// Has a screen reader say `text`, which `widget` has just come to show, without moving the focus.
void announce(QWidget& widget, const QString& text);
/// Gives the widget the role that makes it heard when it appears. Call it before it is first shown.
void markAsNotification(QWidget& widget);

} // namespace glowgrid
