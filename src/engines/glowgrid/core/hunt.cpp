// The hunters share nothing but the best grid, so they never wait for each other. The calling thread keeps
// the time, passes on a stop, and does all the reporting.

#include "glowgrid/core/hunt.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace glowgrid {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds betweenReports{100};
constexpr int mostThreads = 256;

/// What the hunters have in common.
struct Camp {
    const Hunt& hunt;
    int threads;
    Clock::time_point start = Clock::now();
    std::stop_source end = {};

    std::mutex mutex = {};
    std::condition_variable returned = {};
    int away = threads;
    Record best = {};
    int finder = 0;
    std::exception_ptr failure = {};

    double timeSpent() const {
        using Seconds = std::chrono::duration<double>;
        return hunt.time ? std::min(1.0, Seconds(Clock::now() - start) / Seconds(*hunt.time)) : 0;
    }
};

class CampHunter final : public Hunter {
public:
    CampHunter(Camp& camp, int index, std::uint64_t seed)
        : camp_(camp), index_(index), random_(seed), control_{camp.end.get_token()},
          allowance_(camp.hunt.tries ? *camp.hunt.tries / camp.threads + 1 : UINT64_MAX) {}

    int index() const override { return index_; }
    Random& random() override { return random_; }
    const Control& control() const override { return control_; }
    double spent() const override {
        return camp_.hunt.tries ? std::min(1.0, double(count()) / double(allowance_)) : camp_.timeSpent();
    }
    bool tried(std::uint64_t grids) override {
        tried_.store(count() + grids, std::memory_order_relaxed);
        return count() < allowance_ && !control_.stop.stop_requested();
    }
    bool beatsOwn(std::uint64_t value) const override { return !ownBest_ || value > *ownBest_; }
    void offer(const Grid& grid, std::uint64_t value) override {
        if (!beatsOwn(value)) {
            return;
        }
        ownBest_ = value;
        const std::scoped_lock lock(camp_.mutex);
        // A tie goes by index, not by who came first, so that a seed gives one result.
        if (!camp_.best.grid || value > camp_.best.value ||
            (value == camp_.best.value && index_ < camp_.finder)) {
            camp_.best.grid = grid;
            camp_.best.value = value;
            camp_.finder = index_;
        }
    }
    void endHunt() override { camp_.end.request_stop(); }

    std::uint64_t count() const { return tried_.load(std::memory_order_relaxed); }

    void run(const std::function<void(Hunter&)>& work) {
        std::exception_ptr failure;
        try {
            work(*this);
        } catch (const Cancelled&) {
            // The hunt ended in the middle of a grid.
        } catch (...) {
            failure = std::current_exception();
            endHunt();
        }
        const std::scoped_lock lock(camp_.mutex);
        camp_.failure = camp_.failure ? camp_.failure : failure;
        --camp_.away;
        camp_.returned.notify_one();
    }

private:
    Camp& camp_;
    int index_;
    Random random_;
    Control control_;
    std::uint64_t allowance_;
    std::optional<std::uint64_t> ownBest_;
    std::atomic<std::uint64_t> tried_ = 0;
    /// Keeps the next hunter off the cache line that this one writes all the time.
    [[maybe_unused]] char apart_[64] = {};
};

Record standing(Camp& camp, const std::deque<CampHunter>& hunters) {
    const std::scoped_lock lock(camp.mutex);
    Record record = camp.best;
    for (const CampHunter& hunter : hunters) {
        record.tried += hunter.count();
    }
    return record;
}

/// True once all are back.
bool awaitHunters(Camp& camp) {
    Clock::time_point until = Clock::now() + betweenReports;
    if (camp.hunt.time && !camp.end.stop_requested()) {
        until = std::min(until, camp.start + *camp.hunt.time);
    }
    std::unique_lock lock(camp.mutex);
    return camp.returned.wait_until(lock, until, [&camp] { return camp.away == 0; });
}

} // namespace

Record runHunt(const Hunt& hunt, const std::function<void(Hunter&)>& work, const Control& control) {
    const int wanted = hunt.threads > 0 ? hunt.threads : int(std::thread::hardware_concurrency());
    Camp camp{hunt, std::clamp(wanted, 1, mostThreads)};
    const auto endHunt = [&camp] { camp.end.request_stop(); };
    const std::stop_callback passOnStop(control.stop, endHunt);

    Random seeds(hunt.seed);
    std::deque<CampHunter> hunters;
    std::vector<std::jthread> threads;
    try {
        for (int index = 0; index < camp.threads; ++index) {
            threads.emplace_back(
                [&work, &hunter = hunters.emplace_back(camp, index, seeds.bits())] { hunter.run(work); });
        }
        while (!awaitHunters(camp)) {
            if (hunt.time && Clock::now() >= camp.start + *hunt.time) {
                endHunt();
            }
            if (control.progress) {
                control.progress(std::max(camp.timeSpent(), hunters.front().spent()));
            }
            if (hunt.watch) {
                hunt.watch(standing(camp, hunters));
            }
        }
    } catch (const Cancelled&) {
        endHunt(); // From a listener that checks its own Control.
    } catch (...) {
        endHunt();
        throw;
    }
    threads.clear();
    if (camp.failure) {
        std::rethrow_exception(camp.failure);
    }
    return standing(camp, hunters);
}

} // namespace glowgrid
