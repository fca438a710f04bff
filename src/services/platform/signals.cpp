#include "services/platform/signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <thread>

namespace glowgrid::platform {
namespace {

std::atomic<int> caughtSignal = 0;
std::array<int, 2> signalPipe{};

void onSignal(int number) {
    const int interrupted = errno;
    caughtSignal = number;
    [[maybe_unused]] const auto written = write(signalPipe[1], "", 1);
    errno = interrupted;
}

} // namespace

void surviveFileSizeLimit() {
    // A handler, as the programs that we start would inherit SIG_IGN.
    std::signal(SIGXFSZ, [](int) {});
}

void catchTermination(std::function<void()> handle) {
    static std::once_flag once;
    std::call_once(once, [&handle] {
        if (pipe(signalPipe.data()) != 0) {
            return;
        }
        for (const int end : signalPipe) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        // A handler may do next to nothing, so it wakes a thread that does the rest.
        std::thread([handle = std::move(handle)] {
            for (char byte = 0; read(signalPipe[0], &byte, 1) != 1;) {
            }
            handle();
        }).detach();
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            if (std::signal(number, onSignal) == SIG_IGN) {
                std::signal(number, SIG_IGN);
            }
        }
    });
}

void passOnTermination() {
    if (caughtSignal != 0) {
        std::signal(caughtSignal, SIG_DFL);
        std::raise(caughtSignal);
    }
}

} // namespace glowgrid::platform
