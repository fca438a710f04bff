#pragma once

namespace glowgrid::platform {

/// From here on this thread, and what it starts, gets about a third of the share of a processor that the GUI
/// thread does when both want the same one. Only a thread's first call counts.
void giveWayToTheGui();

} // namespace glowgrid::platform
