#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace glowgrid::octopus {

/// Threads for tasks that take a fraction of a millisecond. The caller works too, and takes whatever no
/// helper has begun, so a busy machine, or one that refuses a thread, only makes it slower.
class Team {
public:
    explicit Team(int helpers);
    ~Team();

    /// Calls `task` with each of 0 to `count` - 1, and waits. Tasks must not throw, and so must not allocate.
    void run(int count, const std::function<void(int)>& task);

private:
    void takeTasks();
    template <typename Ready>
    void await(Ready ready);
    void wakeAll();

    const std::function<void(int)>* task_ = nullptr;
    std::atomic<int> unclaimed_ = 0;
    std::atomic<int> unfinished_ = 0;
    std::atomic<bool> disbanded_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::jthread> helpers_;
};

} // namespace glowgrid::octopus
