#pragma once

#include "glowgrid/octopus/solve.h"

namespace glowgrid::debug {

/// The levels after any step, for millions of look-ups. It keeps the first 64 MiB of steps, or one cycle.
class TrueSteps {
public:
    TrueSteps(const Grid& start, const Control& control);

    /// Good until the next call. Throws io::Error if it would take more than some seconds in all.
    std::span<const Cell> at(octopus::Step step);
    Grid gridAt(octopus::Step step);

private:
    std::span<const Cell> kept(octopus::Step step) const {
        return std::span(kept_).subspan(step * area_, area_);
    }
    octopus::Step keptSteps() const { return kept_.size() / area_; }

    Control control_;
    std::size_t area_;
    octopus::Field field_;
    std::vector<Cell> kept_;
    std::optional<octopus::Cycle> cycle_;
    /// The latest that was asked for beyond those.
    Grid far_;
    octopus::Step farStep_ = 0;
    octopus::Step budget_;
};

} // namespace glowgrid::debug
