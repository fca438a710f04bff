#include "glowgrid/octopus/history.h"

#include "glowgrid/core/memory.h"
#include "glowgrid/octopus/cycle_watch.h"
#include "glowgrid/octopus/flash_series.h"
#include "glowgrid/octopus/tally.h"
#include "glowgrid/octopus/track.h"

namespace glowgrid::octopus {

struct LevelState {
    Field field;
    std::uint32_t flashes = 0;
    Total total = 0;

    void advance(const Control& control) {
        flashes = field.step(control);
        total += flashes;
    }
    std::size_t bytes() const { return field.planes().bytes(); }
};

/// Several times the size of a LevelState, so it has a track of its own, made when first needed.
struct CountState {
    Field field;
    Tally tally{field.planes().layout()};

    void advance(const Control& control) {
        tally.makeRoom();
        field.step(control);
        tally.add(field);
    }
    std::size_t bytes() const { return field.planes().bytes() + tally.bytes(); }
};

namespace {

/// Far enough apart that saving a state costs little beside the steps between two.
Step leastSpacing(const Field& field) {
    return std::max<Step>(8, 256 / field.planes().layout().blocks());
}

// Shares of the memory, in sixteenths. One is left for the chart's index and the counts of one lap. The
// levels have the counts' share too, until those are asked for.
constexpr std::size_t levelShare = 7;
constexpr std::size_t countShare = 7;
constexpr std::size_t seriesShare = 1;

} // namespace

struct History::Records {
    Records(const Field& start, std::size_t memory)
        : sixteenth(memory / 16), fieldBytes(start.planes().bytes()), watch(start),
          levels({start}, leastSpacing(start), besideWatch(levelShare + countShare)),
          series(seriesShare * sixteenth) {}

    std::size_t besideWatch(std::size_t share) const {
        return share * sixteenth - std::min(share * sixteenth, fieldBytes);
    }

    /// A step as the same state in the first lap, and the laps since.
    struct Folded {
        Step step;
        Step laps;
    };
    Folded fold(Step step) const {
        const Step laps = lap && step > lap->from ? (step - lap->from - 1) / lap->period : 0;
        return {laps == 0 ? step : step - laps * lap->period, laps};
    }

    FlashRange range(Step first, Step last) const {
        const auto [from, lapsBefore] = fold(first);
        const auto [to, lapsAfter] = fold(last);
        if (lapsBefore == lapsAfter) {
            return series.range(from, to);
        }
        const Step lapEnd = lap->from + lap->period;
        if (lapsAfter == lapsBefore + 1) {
            return united(series.range(from, lapEnd), series.range(lap->from + 1, to));
        }
        return from > lap->from ? lapRange : series.range(from, lapEnd);
    }

    /// Learns from a step that is reached for the first time. False once there is no more to learn.
    bool note(Step step, const LevelState& state) {
        if (step > series.steps()) {
            series.append(state.flashes);
            lap = watch->see(state.field, step, state.total);
        }
        if (lap) {
            lapRange = series.range(lap->from + 1, step);
            watch.reset();
        }
        return !lap;
    }

    auto noting() {
        return [this](Step step, const LevelState& state) { return note(step, state); };
    }

    const Tally& tallyOfOneLap(const Control& control) {
        if (!lapTally) {
            CountState state{counts->seek(lap->from, control).field};
            for (Step step = 0; step < lap->period; ++step) {
                control.report(double(step) / double(lap->period));
                state.advance(control);
            }
            lapTally = std::move(state.tally);
        }
        return *lapTally;
    }

    std::size_t sixteenth;
    std::size_t fieldBytes;
    std::optional<CycleWatch> watch;
    Track<LevelState> levels;
    FlashSeries series;
    std::optional<Track<CountState>> counts;
    std::optional<Lap> lap;
    FlashRange lapRange;
    std::optional<Tally> lapTally;
};

History::History(const Grid& start, std::size_t memory, const Control& control)
    : records_(std::make_unique<Records>(Field(start, control), memory)) {}

History::History(History&& other) noexcept = default;
History& History::operator=(History&& other) noexcept = default;
History::~History() = default;

Moment History::at(Step step, const Control& control) {
    return atReusing(step, std::nullopt, control);
}

Moment History::atReusing(Step step, std::optional<Grid> spare, const Control& control) {
    if (std::min(step, maxStep) > known()) {
        records_->levels.seek(known(), std::min(step, maxStep), control, records_->noting());
    }
    const auto [folded, laps] = records_->fold(step);
    const LevelState& state = records_->levels.seek(folded, control);
    return {step, state.field.gridReusing(std::move(spare), control), state.flashes,
            state.total + (laps == 0 ? 0 : laps * records_->lap->flashes)};
}

Plane<std::uint64_t> History::flashCounts(Step step, const Control& control) {
    extend(step, control);
    Records& records = *records_;
    const Field& start = records.levels.start().field;
    if (!records.counts) {
        records.levels.lowerMemory(records.besideWatch(levelShare));
        records.counts.emplace(CountState{start}, leastSpacing(start), countShare * records.sixteenth);
    }
    const auto [folded, laps] = records.fold(step);
    auto counts = blankPlane<std::uint64_t>(start.planes().layout().size(), control);
    if (laps > 0) {
        records.tallyOfOneLap(control).addTo(counts, laps, control);
    }
    records.counts->seek(folded, control).tally.addTo(counts, 1, control);
    return counts;
}

void History::extend(Step step, const Control& control) {
    if (std::min(step, maxStep) > known()) {
        records_->levels.scout(known(), std::min(step, maxStep), control, records_->noting());
    }
}

Step History::known() const {
    return records_->lap ? maxStep : records_->series.steps();
}

std::vector<FlashRange> History::chart(Step last, int buckets) const {
    last = std::min(last, known());
    std::vector<FlashRange> ranges(std::min(last, Step(std::max(buckets, 0))));
    const auto boundary = [&](std::size_t bucket) {
        return last / ranges.size() * bucket + last % ranges.size() * bucket / ranges.size();
    };
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        ranges[i] = records_->range(boundary(i) + 1, boundary(i + 1));
    }
    return ranges;
}

std::size_t History::memoryUsed() const {
    const Records& records = *records_;
    return records.levels.bytes() + records.series.bytes() + (records.watch ? records.fieldBytes : 0) +
           (records.counts ? records.counts->bytes() : 0) +
           (records.lapTally ? records.lapTally->bytes() : 0);
}

} // namespace glowgrid::octopus
