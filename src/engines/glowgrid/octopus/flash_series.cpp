#include "glowgrid/octopus/flash_series.h"

#include <bit>

namespace glowgrid::octopus {
namespace {

constexpr FlashRange noSteps{~0U, 0};

void mergePairs(std::vector<FlashRange>& ranges) {
    for (std::size_t i = 0; i < ranges.size() / 2; ++i) {
        ranges[i] = united(ranges[2 * i], ranges[2 * i + 1]);
    }
    ranges.resize(ranges.size() / 2);
}

} // namespace

FlashSeries::FlashSeries(std::size_t memory)
    : capacity_(std::bit_floor(std::max(memory / sizeof(FlashRange), 2 * finePerCoarse))) {}

void FlashSeries::append(std::uint32_t flashes) {
    if (steps_ >> grain_ == capacity_) {
        mergePairs(fine_);
        mergePairs(coarse_);
        ++grain_;
    }
    const std::size_t index = steps_ >> grain_;
    if (index / finePerCoarse == coarse_.size()) {
        coarse_.push_back(noSteps);
    }
    if (index == fine_.size()) {
        fine_.push_back(noSteps);
    }
    fine_.back() = united(fine_.back(), {flashes, flashes});
    coarse_.back() = united(coarse_.back(), {flashes, flashes});
    ++steps_;
}

FlashRange FlashSeries::range(Step first, Step last) const {
    FlashRange range = noSteps;
    const std::size_t end = ((last - 1) >> grain_) + 1;
    for (std::size_t index = (first - 1) >> grain_; index < end;) {
        const bool whole = index % finePerCoarse == 0 && index + finePerCoarse <= end;
        range = united(range, whole ? coarse_[index / finePerCoarse] : fine_[index]);
        index += whole ? finePerCoarse : 1;
    }
    return range;
}

} // namespace glowgrid::octopus
