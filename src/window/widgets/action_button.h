#pragma once

#include <QToolButton>

namespace glowgrid {

/// A button that follows its action, down to being hidden with it.
QToolButton* actionButton(QAction* action, int iconSide = 20);

/// Sets the action's text, and a tooltip that names its shortcut.
void nameAction(QAction& action, const QString& text);

} // namespace glowgrid
