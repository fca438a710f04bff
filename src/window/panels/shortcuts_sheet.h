#pragma once

class QMenuBar;

namespace glowgrid {

/// Lists the grid's own keys and gestures, then every shortcut in the menus.
void showShortcuts(QMenuBar& menus);

} // namespace glowgrid
