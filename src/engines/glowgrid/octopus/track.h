#pragma once

#include "glowgrid/core/pace.h"
#include "glowgrid/octopus/field.h"

#include <bit>
#include <map>

namespace glowgrid::octopus {

/// Any step of a simulation that only runs forwards, replayed from the nearest saved state before it.
///
/// *Milestones* are saved at an even spacing, which doubles whenever they outgrow their share of the memory.
/// *Footholds* lie between the last milestone and the goal, at the goal's step with its lowest binary digits
/// cleared, so that walking backwards replays a few steps on average instead of half the spacing.
///
/// A State is copyable, and has bytes() and an advance(control) that changes nothing if it throws.
template <typename State>
class Track {
public:
    /// `memory` covers the current state too.
    Track(State start, Step spacing, std::size_t memory)
        : current_(start), spacing_(std::bit_ceil(spacing)), memory_(memory), milestoneBytes_(cost(start)) {
        milestones_.emplace(0, std::move(start));
    }

    const State& start() const { return milestones_.begin()->second; }
    Step step() const { return step_; }
    std::size_t bytes() const { return milestoneBytes_ + footholdBytes_ + cost(current_); }

    /// Moves towards `goal`, for as long as `proceed(step, state)` is true after each step.
    template <typename Proceed>
    const State& seek(Step goal, const Control& control, Proceed proceed) {
        resume(goal);
        Pace pace;
        for (const Step from = step_; step_ < goal;) {
            if (pace.due(current_.bytes())) {
                control.report(double(step_ - from) / double(goal - from));
            }
            save(goal);
            current_.advance(control);
            if (!proceed(++step_, current_)) {
                break;
            }
        }
        return current_;
    }
    const State& seek(Step goal, const Control& control) {
        return seek(goal, control, [](Step, const State&) { return true; });
    }

private:
    using States = std::map<Step, State>;

    static std::size_t cost(const State& state) {
        constexpr std::size_t bookkeeping = 96;
        return sizeof(State) + state.bytes() + bookkeeping;
    }
    static bool isFoothold(Step step, Step goal) { return step <= goal && goal - step < (step & (0 - step)); }

    void resume(Step goal) {
        const typename States::value_type* nearest = &*std::prev(milestones_.upper_bound(goal));
        if (const auto after = footholds_.upper_bound(goal); after != footholds_.begin()) {
            nearest = std::prev(after)->first > nearest->first ? &*std::prev(after) : nearest;
        }
        if (step_ > goal || step_ < nearest->first) {
            // If the copy fails half-way, the next call starts afresh.
            step_ = ~Step(0);
            current_ = nearest->second;
            step_ = nearest->first;
        }
        drop(footholds_, footholdBytes_, [goal](Step step) { return !isFoothold(step, goal); });
    }

    void save(Step goal) {
        if ((step_ & (spacing_ - 1)) == 0 && !milestones_.contains(step_)) {
            // A quarter of what the current state leaves is for footholds.
            const std::size_t share = (memory_ - std::min(memory_, cost(current_))) / 4 * 3;
            while (milestoneBytes_ + cost(current_) > share && step_ % spacing_ == 0) {
                spacing_ *= 2;
                drop(milestones_, milestoneBytes_, [this](Step step) { return step % spacing_ != 0; });
            }
            if (step_ % spacing_ == 0) {
                keep(milestones_, milestoneBytes_);
            }
        }
        if (isFoothold(step_, goal) && step_ % spacing_ != 0 && bytes() + cost(current_) <= memory_) {
            keep(footholds_, footholdBytes_);
        }
    }

    void keep(States& states, std::size_t& bytes) {
        if (const auto [kept, isNew] = states.try_emplace(step_, current_); isNew) {
            bytes += cost(kept->second);
        }
    }

    template <typename Unwanted>
    static void drop(States& states, std::size_t& bytes, Unwanted unwanted) {
        std::erase_if(states, [&](const auto& saved) {
            const bool dropped = unwanted(saved.first);
            bytes -= dropped ? cost(saved.second) : 0;
            return dropped;
        });
    }

    State current_;
    Step step_ = 0;
    Step spacing_;
    std::size_t memory_;
    States milestones_;
    States footholds_;
    std::size_t milestoneBytes_;
    std::size_t footholdBytes_ = 0;
};

} // namespace glowgrid::octopus
