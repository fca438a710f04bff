#pragma once

#include "glowgrid/octopus/history.h"

namespace glowgrid::octopus {

constexpr FlashRange united(FlashRange a, FlashRange b) {
    return {std::min(a.least, b.least), std::max(a.most, b.most)};
}

/// The flashes of every step so far. When its memory is full, neighbouring steps are merged into ranges.
class FlashSeries {
public:
    explicit FlashSeries(std::size_t memory);

    Step steps() const { return steps_; }
    /// Leaves the series as it was if it throws.
    void append(std::uint32_t flashes);
    /// Steps `first` to `last`, both from 1 and included, and any that have been merged with them.
    FlashRange range(Step first, Step last) const;

    std::size_t bytes() const { return (fine_.capacity() + coarse_.capacity()) * sizeof(FlashRange); }

private:
    static constexpr std::size_t finePerCoarse = 128;

    std::size_t capacity_;
    Step steps_ = 0;
    /// An element of fine_ covers 2^grain_ steps.
    unsigned grain_ = 0;
    std::vector<FlashRange> fine_;
    std::vector<FlashRange> coarse_;
};

} // namespace glowgrid::octopus
