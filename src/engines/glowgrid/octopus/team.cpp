#include "glowgrid/octopus/team.h"

#include <chrono>

namespace glowgrid::octopus {

// Waking a sleeping thread takes about as long as a task, so a thread stays awake through short gaps.
template <typename Ready>
void Team::await(Ready ready) {
    using Clock = std::chrono::steady_clock;
    const auto bedtime = Clock::now() + std::chrono::microseconds(200);
    while (!ready() && Clock::now() < bedtime) {
        std::this_thread::yield();
    }
    if (!ready()) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, ready);
    }
}

Team::Team(int helpers) {
    helpers_.reserve(helpers);
    try {
        while (int(helpers_.size()) < helpers) {
            helpers_.emplace_back([this] {
                while (!disbanded_) {
                    takeTasks();
                    await([this] { return unclaimed_ > 0 || disbanded_; });
                }
            });
        }
    } catch (const std::exception&) {
        // The threads that did start share the tasks.
    }
}

Team::~Team() {
    disbanded_ = true;
    wakeAll();
}

void Team::run(int count, const std::function<void(int)>& task) {
    task_ = &task;
    unfinished_ = count;
    unclaimed_ = count;
    wakeAll();
    takeTasks();
    await([this] { return unfinished_ == 0; });
}

void Team::takeTasks() {
    for (int left = unclaimed_; left > 0; left = unclaimed_) {
        if (unclaimed_.compare_exchange_weak(left, left - 1)) {
            (*task_)(left - 1);
            if (--unfinished_ == 0) {
                wakeAll();
            }
        }
    }
}

void Team::wakeAll() {
    // The lock keeps this from falling between a sleeper's last check and its wait.
    const std::lock_guard lock(mutex_);
    changed_.notify_all();
}

} // namespace glowgrid::octopus
