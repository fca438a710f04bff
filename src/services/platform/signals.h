#pragma once

#include <functional>

namespace glowgrid::platform {

/// A file over `ulimit -f` is then an error to report and clear away, like a full disk.
void surviveFileSizeLimit();

/// From here on Ctrl+C, a hang-up or a request to terminate calls `handle`, on a thread of its own, and no
/// longer ends the process. Only the first call counts.
void catchTermination(std::function<void()> handle);
/// Dies of the signal that was caught, if any, so that a calling script stops too.
void passOnTermination();

} // namespace glowgrid::platform
