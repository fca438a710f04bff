#pragma once

#include "window/commands/commands.h"
#include "window/widgets/gesture.h"

namespace glowgrid {

struct GestureGroup {
    QString title;
    std::vector<Gesture> gestures;
};

/// Lists the gestures and every command with its keys, and lets the user change those.
void showShortcuts(QWidget* parent, const std::vector<GestureGroup>& groups, Commands& commands);

} // namespace glowgrid
