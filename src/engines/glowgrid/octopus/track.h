#pragma once

#include "glowgrid/core/pace.h"
#include "glowgrid/octopus/field.h"

#include <bit>
#include <map>

namespace glowgrid::octopus {

/// Any step of a simulation that only runs forwards, replayed from the nearest saved state before it.
///
/// *Milestones* are saved at an even spacing, which doubles whenever they outgrow their share of the memory.
/// *Footholds* lie behind the goal at distances that about double, so the first steps back replay nothing and
/// a long walk replays a few steps on average. A *scout* can run ahead without disturbing them.
///
/// A State is copyable, and has bytes() and an advance(control) that changes nothing if it throws.
template <typename State>
class Track {
public:
    /// `memory` covers the working states too.
    Track(State start, Step spacing, std::size_t memory)
        : walker_{start}, spacing_(std::bit_ceil(spacing)), memory_(memory), milestoneBytes_(cost(start)) {
        milestones_.emplace(0, std::move(start));
    }

    const State& start() const { return milestones_.begin()->second; }
    std::size_t bytes() const {
        return milestoneBytes_ + footholdBytes_ + cost(walker_.state) + (scout_ ? cost(scout_->state) : 0);
    }
    void lowerMemory(std::size_t memory) {
        memory_ = memory;
        while (milestoneBytes_ > milestoneShare() && milestones_.size() > 1) {
            thin();
        }
        makeRoom(0);
    }

    const State& seek(Step goal, const Control& control) {
        return seek(goal, goal, control, [](Step, const State&) { return true; });
    }
    /// Moves towards `goal` from step `via` or before, for as long as `proceed(step, state)` is true after
    /// each step.
    template <typename Proceed>
    const State& seek(Step via, Step goal, const Control& control, Proceed proceed) {
        resume(walker_, via);
        goal_ = goal;
        std::erase_if(footholds_, [this](const auto& saved) {
            const bool dropped = !isFoothold(saved.first, goal_);
            footholdBytes_ -= dropped ? cost(saved.second) : 0;
            return dropped;
        });
        if (scout_ && scout_->step <= walker_.step) {
            scout_.reset();
        }
        run(walker_, goal, control, proceed);
        return walker_.state;
    }
    /// The same for what `proceed` sees, and for milestones. The next seek() is no slower for it.
    template <typename Proceed>
    void scout(Step via, Step goal, const Control& control, Proceed proceed) {
        if (!scout_) {
            scout_.emplace(walker_);
        }
        resume(*scout_, via);
        run(*scout_, goal, control, proceed);
    }

private:
    using States = std::map<Step, State>;
    struct Cursor {
        State state;
        Step step = 0;
    };

    static std::size_t cost(const State& state) {
        constexpr std::size_t bookkeeping = 96;
        return sizeof(State) + state.bytes() + bookkeeping;
    }
    static bool isFoothold(Step step, Step goal) {
        return step <= goal && goal - step <= 2 * (step & (0 - step));
    }

    /// What the walker and a scout leave.
    std::size_t spare() const { return memory_ - std::min(memory_, 2 * cost(walker_.state)); }
    /// The rest is for footholds, of which even a large grid should have a few.
    std::size_t milestoneShare() const {
        constexpr std::size_t fewFootholds = 6;
        return spare() - std::clamp(fewFootholds * cost(walker_.state), spare() / 4, spare() / 4 * 3);
    }

    /// Puts `cursor` on the latest state that is at hand, up to step `last`.
    void resume(Cursor& cursor, Step last) {
        const State* nearest = &start();
        Step nearestStep = 0;
        const auto consider = [&](Step step, const State& state) {
            if (step <= last && step >= nearestStep) {
                nearest = &state;
                nearestStep = step;
            }
        };
        for (const States* states : {&milestones_, &footholds_}) {
            if (const auto after = states->upper_bound(last); after != states->begin()) {
                consider(std::prev(after)->first, std::prev(after)->second);
            }
        }
        consider(walker_.step, walker_.state);
        if (scout_) {
            consider(scout_->step, scout_->state);
        }
        if (cursor.step != nearestStep) {
            // If the copy fails half-way, the next call starts afresh.
            cursor.step = ~Step(0);
            cursor.state = *nearest;
            cursor.step = nearestStep;
        }
    }

    template <typename Proceed>
    void run(Cursor& cursor, Step goal, const Control& control, Proceed proceed) {
        Pace pace;
        for (const Step from = cursor.step; cursor.step < goal;) {
            if (pace.due(cursor.state.bytes())) {
                control.report(double(cursor.step - from) / double(goal - from));
            }
            saveMilestone(cursor);
            if (&cursor == &walker_ && isFoothold(cursor.step, goal) && cursor.step % spacing_ != 0 &&
                !footholds_.contains(cursor.step) && makeRoom(cost(cursor.state))) {
                keep(cursor, footholds_, footholdBytes_);
            }
            cursor.state.advance(control);
            if (!proceed(++cursor.step, cursor.state)) {
                break;
            }
        }
    }

    void saveMilestone(const Cursor& cursor) {
        const auto due = [&] {
            return (cursor.step & (spacing_ - 1)) == 0 && !milestones_.contains(cursor.step);
        };
        while (due() && milestoneBytes_ + cost(cursor.state) > milestoneShare()) {
            thin();
        }
        if (due() && makeRoom(cost(cursor.state))) {
            keep(cursor, milestones_, milestoneBytes_);
        }
    }
    void thin() {
        spacing_ *= 2;
        for (auto next = milestones_.begin(); next != milestones_.end();) {
            if (const auto milestone = next++; milestone->first % spacing_ != 0) {
                const std::size_t bytes = cost(milestone->second);
                auto freed = milestones_.extract(milestone);
                milestoneBytes_ -= bytes;
                if (isFoothold(freed.key(), goal_) && footholds_.insert(std::move(freed)).inserted) {
                    footholdBytes_ += bytes;
                }
            }
        }
    }

    /// At the cost of footholds.
    bool makeRoom(std::size_t wanted) {
        const auto fits = [&] { return milestoneBytes_ + footholdBytes_ + wanted <= spare(); };
        while (!fits() && !footholds_.empty()) {
            const auto spared = std::ranges::min_element(
                footholds_, {}, [this](const auto& saved) { return gapWithout(saved.first); });
            footholdBytes_ -= cost(spared->second);
            footholds_.erase(spared);
        }
        return fits();
    }
    /// How many times as far from the goal the saved state before a foothold is as the one after it.
    double gapWithout(Step foothold) const {
        const auto at = footholds_.find(foothold);
        const Step milestone = std::prev(milestones_.upper_bound(foothold))->first;
        const Step before = std::max(milestone, at == footholds_.begin() ? 0 : std::prev(at)->first);
        const Step after = std::next(at) == footholds_.end() ? goal_ : std::next(at)->first;
        return double(goal_ - before + 1) / double(goal_ - after + 1);
    }

    static void keep(const Cursor& cursor, States& states, std::size_t& bytes) {
        bytes += cost(states.emplace(cursor.step, cursor.state).first->second);
    }

    Cursor walker_;
    /// Of the walker.
    Step goal_ = 0;
    std::optional<Cursor> scout_;
    Step spacing_;
    std::size_t memory_;
    States milestones_;
    States footholds_;
    std::size_t milestoneBytes_;
    std::size_t footholdBytes_ = 0;
};

} // namespace glowgrid::octopus
