#pragma once

#include "glowgrid/octopus/solve.h"

namespace glowgrid::octopus {

/// The grid after some steps.
struct Moment {
    Step step = 0;
    Grid levels;
    /// In this step alone, and in all steps up to it.
    std::uint32_t flashes = 0;
    Total total = 0;
};

/// Flashes per step over a stretch of steps.
struct FlashRange {
    std::uint32_t least = 0;
    std::uint32_t most = 0;

    friend bool operator==(FlashRange, FlashRange) = default;
};

/// Any step of one grid, forwards or backwards, from checkpoints that thin out to stay within a memory
/// budget. It notices a cycle as it goes and from then on reaches any step up to maxStep through it.
/// A cancelled call leaves it usable and keeps what it had learnt. For one thread at a time.
class History {
public:
    static constexpr std::size_t defaultMemory = std::size_t(448) << 20U;

    /// However small `memory` is, it keeps the start and a few working states.
    explicit History(const Grid& start, std::size_t memory = defaultMemory, const Control& control = {});
    History(History&& other) noexcept;
    History& operator=(History&& other) noexcept;
    ~History();

    Moment at(Step step, const Control& control = {});
    /// The same, with Field::gridReusing().
    Moment atReusing(Step step, std::optional<Grid> spare, const Control& control = {});
    /// How often each cell has flashed in steps 1 to `step`.
    Plane<std::uint64_t> flashCounts(Step step, const Control& control = {});

    /// Simulates on to `step`, unless it is known already. The steps around the latest at() stay at hand.
    void extend(Step step, const Control& control = {});
    /// The last step that needs no new simulation: maxStep once a cycle is proved.
    Step known() const;
    /// Steps 1 to `last` (known() at most) in `buckets` equal stretches, or one a step if there are fewer.
    /// Quick for any `last`. Past two million steps (at the default memory) a stretch may take in a few steps
    /// beside it.
    std::vector<FlashRange> chart(Step last, int buckets) const;

    std::size_t memoryUsed() const;

private:
    struct Records;

    std::unique_ptr<Records> records_;
};

} // namespace glowgrid::octopus
