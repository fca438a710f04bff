#pragma once

#include "window/commands/commands.h"
#include "window/widgets/gesture.h"

namespace glowgrid {

struct GestureGroup {
    QString title;
    std::vector<Gesture> gestures;
};

/// Lists the gestures, then every key of every command.
void showShortcuts(QWidget* parent, const std::vector<GestureGroup>& groups, const Commands& commands);

} // namespace glowgrid
