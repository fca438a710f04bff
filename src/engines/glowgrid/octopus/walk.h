#pragma once

#include "glowgrid/octopus/cascade.h"

namespace glowgrid::octopus {

/// 512×512. A Walk of a larger grid throws std::length_error.
inline constexpr std::size_t maxWalkCells = std::size_t(1) << 18U;

/// One step as the algorithm that students write: raise every level and queue the cells above the threshold,
/// in reading order; then pop a cell, raise its neighbours, and queue each that has just passed the
/// threshold. It stands between two pops, and starts before the first.
class Walk {
public:
    /// A cell in the queue. Waves follow each other through it.
    struct Flash {
        Point cell;
        Wave wave = 0;

        friend bool operator==(Flash, Flash) = default;
    };

    enum class Effect : std::uint8_t {
        /// Still not above the threshold.
        Raised,
        /// Just past it, so it joins the queue.
        Queued,
        /// Past it before, so it is not queued again: the check that keeps a cell to one flash a step.
        AlreadyFlashed
    };
    struct Touch {
        Point cell;
        /// After this raise.
        std::uint8_t level = 0;
        Effect effect = Effect::Raised;

        friend bool operator==(Touch, Touch) = default;
    };

    explicit Walk(const Grid& before);

    /// The pops of the whole step, which are its flashes.
    std::size_t length() const { return order_.size(); }
    std::size_t pops() const { return pops_; }
    bool done() const { return pops_ == length(); }
    /// Goes forwards or backwards to just after that many pops, length() at most, in time with the distance.
    void seek(std::size_t pops);

    /// Who has flashed and been passed on, in order.
    std::span<const Flash> popped() const { return std::span(order_).first(pops_); }
    /// Who waits, the next first.
    std::span<const Flash> queue() const { return std::span(order_).subspan(pops_, queued_ - pops_); }
    /// What the latest pop did to each neighbour, in order.
    std::span<const Touch> touches() const { return touches_; }
    /// Not yet reset: the cells of popped() and queue() stand above the threshold.
    const Plane<std::uint8_t>& levels() const { return levels_; }
    /// The grid with which the step ends.
    const Grid& after() const { return after_; }

private:
    void pop();
    void unpop();

    Grid after_;
    Plane<std::uint8_t> levels_;
    std::vector<Flash> order_;
    std::size_t pops_ = 0;
    std::size_t queued_ = 0;
    std::vector<Touch> touches_;
};

} // namespace glowgrid::octopus
