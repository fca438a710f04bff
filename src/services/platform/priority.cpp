#include "services/platform/priority.h"

#include <unistd.h>

namespace glowgrid::platform {

// On Linux a nice value belongs to one thread, and QThread::LowPriority does nothing.
void giveWayToTheGui() {
    constexpr int steps = 5;
    [[maybe_unused]] thread_local const int once = nice(steps);
}

} // namespace glowgrid::platform
