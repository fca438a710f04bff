#pragma once

#include <QWidget>

#include <functional>

class QToolButton;

namespace glowgrid {

/// A cross. `close` runs later, so it may delete the button.
QToolButton* closeButton(const QString& tip, const std::function<void()>& close);
/// A heading with a cross, for a panel that can be put away.
QWidget* panelTitle(const QString& title, const std::function<void()>& close);

} // namespace glowgrid
