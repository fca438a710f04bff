#include "cases.h"

#include <chrono>
#include <thread>

namespace glowgrid::bench {

double slowestCancel(const std::function<void(const Control&)>& work) {
    using Clock = std::chrono::steady_clock;
    constexpr int tries = 8;
    const auto start = Clock::now();
    work({});
    const Clock::duration whole = Clock::now() - start;

    Clock::duration slowest{};
    for (int i = 0; i < tries; ++i) {
        std::jthread worker([&](const std::stop_token& stop) {
            try {
                work({stop});
            } catch (const Cancelled&) {
                // The time to get here is what is measured.
            }
        });
        std::this_thread::sleep_for(whole * i / tries + std::chrono::milliseconds(1));
        const auto asked = Clock::now();
        worker.request_stop();
        worker.join();
        slowest = std::max(slowest, Clock::now() - asked);
    }
    return std::chrono::duration<double>(slowest).count();
}

} // namespace glowgrid::bench
