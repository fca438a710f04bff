#include "glowgrid/octopus/history.h"

#include <bit>

namespace glowgrid::octopus {

History::History(const Grid& start, std::size_t) : moments_{{0, start, 0, 0}} {}

Step History::fold(Step step) const {
    return step < moments_.size() ? step : cycle_->start + 1 + (step - cycle_->start - 1) % cycle_->period;
}

Moment History::at(Step step, const Control& control) {
    extend(step, control);
    Moment moment = moments_[fold(step)];
    if (moment.step != step) {
        moment.total +=
            (step - moment.step) / cycle_->period * (moments_.back().total - moments_[anchor_].total);
        moment.step = step;
    }
    return moment;
}

Plane<std::uint64_t> History::flashCounts(Step step, const Control& control) {
    extend(step, control);
    Plane<std::uint64_t> counts(moments_.front().levels.size());
    for (Step s = 1; s <= step && s < moments_.size(); ++s) {
        const Step times = cycle_ && s > cycle_->start ? (step - s) / cycle_->period + 1 : 1;
        for (std::size_t i = 0; i < counts.cells().size(); ++i) {
            counts.cells()[i] += moments_[s].levels.cells()[i] == 0 ? times : 0;
        }
    }
    return counts;
}

void History::extend(Step step, const Control& control) {
    while (known() < std::min(step, maxStep)) {
        Field field(moments_.back().levels);
        const std::uint32_t flashes = field.step(control);
        moments_.push_back({moments_.size(), field.grid(), flashes, moments_.back().total + flashes});
        if (moments_.back().levels == moments_[anchor_].levels) {
            cycle_ = {anchor_, moments_.back().step - anchor_};
        } else if (std::has_single_bit(moments_.back().step)) {
            anchor_ = moments_.back().step;
        }
    }
}

Step History::known() const {
    return cycle_ ? maxStep : moments_.back().step;
}

std::vector<FlashRange> History::chart(Step last, int buckets) const {
    last = std::min(last, known());
    std::vector<FlashRange> ranges(std::min(last, Step(std::max(buckets, 0))), {~0U, 0});
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const Step first = last * i / ranges.size();
        for (Step s = first + 1; s <= std::min(last * (i + 1) / ranges.size(), first + moments_.size());
             ++s) {
            const std::uint32_t flashes = moments_[fold(s)].flashes;
            ranges[i] = {std::min(ranges[i].least, flashes), std::max(ranges[i].most, flashes)};
        }
    }
    return ranges;
}

std::size_t History::memoryUsed() const {
    return moments_.size() * (sizeof(Moment) + moments_.front().levels.size().area());
}

} // namespace glowgrid::octopus
