#include "services/platform/tether.h"

#include <QProcess>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace glowgrid::platform {

void tetherToThisThread(QProcess& process) {
    process.setChildProcessModifier([parent = getpid()] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) {
            _exit(1);
        }
    });
}

} // namespace glowgrid::platform
