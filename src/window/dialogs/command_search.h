#pragma once

#include "window/commands/commands.h"

namespace glowgrid {

/// Finds a command by any words of its name, its menu or its tip, and runs it.
void searchCommands(QWidget* parent, const Commands& commands);

} // namespace glowgrid
