#pragma once

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

namespace glowgrid::test {

/// While `work` runs, a write beyond `bytes` fails as it would on a full disk.
template <typename Work>
void withFileSizeLimit(rlim_t bytes, Work work) {
    rlimit normal{};
    getrlimit(RLIMIT_FSIZE, &normal);
    const auto restore = qScopeGuard([&normal, handler = std::signal(SIGXFSZ, SIG_IGN)] {
        setrlimit(RLIMIT_FSIZE, &normal);
        std::signal(SIGXFSZ, handler);
    });
    const rlimit tight{bytes, normal.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    work();
}

} // namespace glowgrid::test
