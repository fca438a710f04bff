#pragma once

#include "window/files/opener.h"

#include <QCoreApplication>

/// The ways of asking "what if".
namespace glowgrid::explore {

void addRules(Commands& commands, Workspace& workspace, Tasks& tasks);
void addSideBySide(Commands& commands, Workspace& workspace, Tasks& tasks);
void addPanels(Commands& commands, Workspace& workspace, Opener& opener);

inline void addAll(Commands& commands, Workspace& workspace, Opener& opener, Tasks& tasks) {
    addRules(commands, workspace, tasks);
    addSideBySide(commands, workspace, tasks);
    addPanels(commands, workspace, opener);
}

/// For the File menu. From then on the opener also offers a use for plain pictures.
std::vector<Command> startCommands(Workspace& workspace, Opener& opener, Tasks& tasks);

inline QString tr(const char* text) {
    return QCoreApplication::translate("Explore", text);
}

} // namespace glowgrid::explore
