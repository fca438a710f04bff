// Part 2 ends in one of three ways: all flash, a state repeats, or the budget is spent. Repeats are found
// with one saved state and proved by comparing whole states; hashes serve only to rule one out.

#include "glowgrid/octopus/solve.h"

#include "glowgrid/core/pace.h"
#include "glowgrid/octopus/cycle_watch.h"
#include "glowgrid/octopus/fingerprints.h"

namespace glowgrid::octopus {
namespace {

/// A field that counts its steps and flashes, and reports its way towards `goal`.
class Run {
public:
    Run(Field start, Step goal, const Control& control)
        : field_(std::move(start)), goal_(goal), control_(control) {}

    /// One stride towards step `last`; returns how many flashed in its last step.
    std::uint32_t stride(Step last, const CycleWatch& watch) {
        return note(watch.stride(field_, steps_, last, control_));
    }
    void stride(Step last, const Field& watched) { note(field_.stride(last - steps_, watched, control_)); }
    void stepTo(Step last) {
        while (steps_ < last) {
            stride(last, field_);
        }
    }
    /// As many whole laps as fit before step `last`.
    void skip(const Lap& lap, Step last) {
        const Step laps = (last - steps_) / lap.period;
        steps_ += laps * lap.period;
        total_ += laps * lap.flashes;
    }

    const Field& field() const { return field_; }
    Step steps() const { return steps_; }
    Total total() const { return total_; }

private:
    std::uint32_t note(Stride stride) {
        steps_ += stride.steps;
        total_ += stride.flashes;
        if (pace_.due(stride.steps * field_.planes().bytes() / 4)) {
            control_.report(double(steps_) / double(std::max(goal_, steps_)));
        }
        return stride.lastFlashes;
    }

    Field field_;
    Step goal_;
    const Control& control_;
    Pace pace_;
    Step steps_ = 0;
    Total total_ = 0;
};

/// The verdict for a grid whose least period is known: two fields that far apart first meet at the start.
Verdict neverWithPeriod(Field behind, Step period, const Control& control) {
    Field ahead = behind;
    for (Step step = 0; step < period;) {
        step += ahead.stride(period - step, behind, control).steps;
    }
    Cycle cycle{0, period};
    for (; behind != ahead; ++cycle.start) {
        behind.step(control);
        ahead.step(control);
    }
    return {Outcome::Never, 0, cycle};
}

/// The watch notices a repeat late. If there has been one, the last state has been seen before, and its
/// latest earlier visit gives the period.
std::optional<Step> periodOfLast(Field replay, const Run& run, const Control& control) {
    std::optional<Step> period;
    for (Step step = 0; step < run.steps();) {
        if (replay == run.field()) {
            period = run.steps() - step;
        }
        step += replay.stride(run.steps() - step, run.field(), control).steps;
    }
    return period;
}

} // namespace

Step defaultBudget(Size size) {
    // A step costs by its blocks, but no less than a block for each row.
    constexpr Step blockSteps = 20'000'000;
    const Layout layout(size, Edges::Open);
    return std::max(part1Steps,
                    blockSteps / std::max<Step>(layout.blocks(), layout.small() ? 1 : size.height));
}

Answers solve(const Grid& grid, Step budget, const Control& control) {
    Run run(Field(grid, control), std::max(budget, part1Steps), control);
    CycleWatch watch(run.field(), part1Steps);
    Answers answers{0, {Outcome::Undecided, budget, {}}};
    std::optional<Step> period;
    Fingerprints earlier;

    while (run.steps() < budget && !period) {
        earlier.add(run.field());
        const std::uint32_t flashes =
            run.stride(run.steps() < part1Steps ? std::min(part1Steps, budget) : budget, watch);
        if (run.steps() <= part1Steps) {
            answers.part1 = run.total();
        }
        if (flashes == grid.size().area()) {
            answers.part2 = {Outcome::Syncs, run.steps(), {}};
            break;
        }
        if (const auto lap = watch.see(run.field(), run.steps(), run.total())) {
            period = lap->period;
        }
    }

    if (answers.part2.outcome == Outcome::Undecided && !period && earlier.mayHold(run.field())) {
        period = periodOfLast(Field(grid, control), run, control);
    }
    if (period) {
        answers.part2 = neverWithPeriod(Field(grid, control), *period, control);
    }
    if (run.steps() < part1Steps) {
        run.stepTo(part1Steps);
        answers.part1 = run.total();
    }
    return answers;
}

Advanced advance(const Grid& grid, Step steps, const Control& control) {
    return *advanceWithin(grid, steps, steps, control);
}

std::optional<Advanced> advanceWithin(const Grid& grid, Step steps, Step budget, const Control& control) {
    const Step last = std::min(steps, budget);
    Run run(Field(grid, control), last, control);
    CycleWatch watch(run.field());
    Fingerprints earlier;
    std::optional<Lap> lap;
    while (run.steps() < last && !lap) {
        if (last < steps) {
            earlier.add(run.field());
        }
        run.stride(last, watch);
        lap = watch.see(run.field(), run.steps(), run.total());
    }

    if (!lap && last < steps) {
        const auto period =
            earlier.mayHold(run.field()) ? periodOfLast(Field(grid, control), run, control) : std::nullopt;
        if (!period) {
            return std::nullopt;
        }
        const Total before = run.total();
        run.stepTo(std::min(last + *period, steps));
        lap = {last, *period, run.total() - before};
    }
    if (lap) {
        run.skip(*lap, steps);
        run.stepTo(steps);
    }
    return Advanced{run.field().grid(control), run.total()};
}

} // namespace glowgrid::octopus
