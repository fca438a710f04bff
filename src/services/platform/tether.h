#pragma once

class QProcess;

namespace glowgrid::platform {

/// Before it starts. The program then dies with the calling thread, even if Glowgrid is killed, and a
/// terminal's Ctrl+C is left for Glowgrid to handle.
void tetherToThisThread(QProcess& process);

} // namespace glowgrid::platform
