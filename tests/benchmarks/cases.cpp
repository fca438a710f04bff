#include "benchmarks/cases.h"

#include <chrono>
#include <thread>

namespace glowgrid::bench {

void Cases::addOnce(const std::string& name, const std::function<double()>& seconds) {
    const auto measure = [seconds](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            state.SetIterationTime(seconds());
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), measure)->UseManualTime()->Iterations(1)->Repetitions(1);
}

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
