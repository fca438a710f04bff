// A small grid, 10×10 included, takes two words for each digit of its levels: the even rows and the odd rows.
// A whole wave is then a few dozen bitwise operations. Each round adds *all* flashes so far to the risen
// levels afresh and takes the carries as the new flashes, until they stop growing.
//
// Each round waits for the last, so the lanes of a vector take several steps at once. As long as no cell
// flashes twice, those that flash within n steps are those that would flash in one step that raised every
// level by n. So lane 0 finds the flashes of one step, lane 1 those of two, and so on up to a whole *batch*.
// The differences between lanes tell when each cell flashed, and so its new level. If one of those
// overflows, a cell did flash twice, and the batch is cut short.

#include "glowgrid/octopus/small_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/small_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include "glowgrid/octopus/adders-inl.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

/// In longer batches some cell would mostly flash twice.
using Tag = hn::CappedTag<Word, blockWords>;
using Lanes = hn::Vec<Tag>;

constexpr Tag tag;
constexpr Step lanes = hn::MaxLanes(tag);

/// A bit for each cell, in each lane.
struct Cells {
    Lanes even;
    Lanes odd;
};

HWY_INLINE Cells operator&(Cells a, Cells b) {
    return {a.even & b.even, a.odd & b.odd};
}
HWY_INLINE Cells operator|(Cells a, Cells b) {
    return {a.even | b.even, a.odd | b.odd};
}
HWY_INLINE Cells operator^(Cells a, Cells b) {
    return {a.even ^ b.even, a.odd ^ b.odd};
}
HWY_INLINE Cells operator+(Cells a, Cells b) {
    return {a.even + b.even, a.odd + b.odd};
}
HWY_INLINE Cells majority(Cells a, Cells b, Cells c) {
    return {majority(a.even, b.even, c.even), majority(a.odd, b.odd, c.odd)};
}
HWY_INLINE Lanes shifted(Lanes bits, int by) {
    return by > 0 ? hn::ShiftLeftSame(bits, by) : hn::ShiftRightSame(bits, -by);
}
HWY_INLINE Cells shifted(Cells cells, int by) {
    return {shifted(cells.even, by), shifted(cells.odd, by)};
}
HWY_INLINE Cells without(Cells a, Cells b) {
    return {hn::AndNot(b.even, a.even), hn::AndNot(b.odd, a.odd)};
}
HWY_INLINE bool any(Lanes bits) {
    return !hn::AllTrue(tag, bits == hn::Zero(tag));
}
HWY_INLINE bool any(Cells cells) {
    return any(cells.even | cells.odd);
}
HWY_INLINE std::uint32_t countInFirstLane(Cells cells) {
    return std::uint32_t(hwy::PopCount(hn::GetLane(cells.even)) + hwy::PopCount(hn::GetLane(cells.odd)));
}

// A step taken alone has the even and the odd rows side by side in one vector, if that has room.
#if HWY_TARGET == HWY_SCALAR
using SideBySide = Cells;
#else
using SideBySide = Lanes;

HWY_INLINE Cells apart(Lanes both) {
    return {hn::DupEven(both), hn::DupOdd(both)};
}
HWY_INLINE Lanes like(Lanes /*form*/, Cells cells) {
    return hn::OddEven(cells.odd, cells.even);
}
#endif
HWY_INLINE Cells apart(Cells cells) {
    return cells;
}
HWY_INLINE Cells like(Cells /*form*/, Cells cells) {
    return cells;
}

template <typename Bits>
HWY_INLINE Energy<Bits> load(Bits none, const BitPlanes& levels) {
    const auto digit = [&](int which) HWY_ATTR {
        return like(none, {hn::Set(tag, levels.words(which)[0]), hn::Set(tag, levels.words(which)[1])});
    };
    return {digit(0), digit(1), digit(2), digit(3), none};
}

template <typename Bits>
HWY_INLINE void store(const Energy<Bits>& energy, BitPlanes& levels) {
    const Bits digits[]{energy.ones, energy.twos, energy.fours, energy.eights};
    for (int digit = 0; digit < levelDigits; ++digit) {
        levels.words(digit)[0] = hn::GetLane(apart(digits[digit]).even);
        levels.words(digit)[1] = hn::GetLane(apart(digits[digit]).odd);
    }
}

template <typename Bits>
HWY_INLINE bool differ(const Energy<Bits>& a, const Energy<Bits>& b) {
    return any((a.ones ^ b.ones) | (a.twos ^ b.twos) | (a.fours ^ b.fours) | (a.eights ^ b.eights));
}

/// The raises that each cell gets: from its own column, and from those on either side. They are right only
/// for a cell that is not among the flashes.
template <typename Bits>
struct Raises {
    Sum<Bits> column;
    Sum<Bits> left;
    Sum<Bits> right;
};

template <typename Bits>
HWY_INLINE Energy<Bits> raised(const Energy<Bits>& e, const Raises<Bits>& raises) {
    const auto own = add(raises.column, e.ones);
    const auto ones = add(raises.left.ones, raises.right.ones, own.ones);
    const auto someTwos = add(e.twos, raises.left.twos, raises.right.twos);
    const auto twos = add(own.twos, someTwos.ones, ones.twos);
    const auto fours = add(e.fours, someTwos.twos, twos.twos);
    return {ones.ones, twos.ones, fours.ones, e.eights ^ fours.twos, e.eights & fours.twos};
}

/// Moves flashes to the cells that they raise.
template <Edges edges, Neighbours neighbours, typename Bits>
class Neighbourhood {
public:
    HWY_INLINE Neighbourhood(Size size, Bits cells)
        : width_(size.width), lastRow_((size.height - 1) / 2 * (width_ + 1)),
          evenHeight_(size.height % 2 == 0), row_(hn::Set(tag, width_ + 1)),
          firstColumn_(cells ^ (cells & (cells + cells))) {}

    HWY_INLINE Raises<Bits> raises(Bits flashed) const {
        // The rows above and below, in either order.
        const auto [even, odd] = apart(flashed);
        Cells paired{odd, even};
        Cells unpaired{odd << row_, even >> row_};
        if constexpr (edges == Edges::Wrap) {
            const Lanes top = hn::ShiftLeftSame(even & hn::Set(tag, (Word(1) << width_) - 1), lastRow_);
            unpaired.even = unpaired.even | hn::ShiftRightSame(evenHeight_ ? odd : even, lastRow_);
            unpaired.odd = evenHeight_ ? unpaired.odd | top : unpaired.odd;
            paired.even = evenHeight_ ? paired.even : paired.even | top;
        }
        if constexpr (neighbours == Neighbours::Four) {
            const Bits none = like(flashed, {hn::Zero(tag), hn::Zero(tag)});
            return {add(like(flashed, paired), like(flashed, unpaired)),
                    {movedRight(flashed), none},
                    {movedLeft(flashed), none}};
        }
        const auto [ones, twos] = add(add(like(flashed, paired), flashed), like(flashed, unpaired));
        return {{ones, twos}, {movedRight(ones), movedRight(twos)}, {movedLeft(ones), movedLeft(twos)}};
    }

private:
    HWY_INLINE Bits movedRight(Bits bits) const {
        return edges == Edges::Wrap ? (bits + bits) | (shifted(bits, 1 - width_) & firstColumn_)
                                    : bits + bits;
    }
    HWY_INLINE Bits movedLeft(Bits bits) const {
        return edges == Edges::Wrap ? shifted(bits, -1) | shifted(bits & firstColumn_, width_ - 1)
                                    : shifted(bits, -1);
    }

    int width_;
    int lastRow_;
    bool evenHeight_;
    Lanes row_;
    Bits firstColumn_;
};

/// One step at a time.
template <Edges edges, Neighbours neighbours>
HWY_FLATTEN Stride takeSteps(BitPlanes& levels, Rules rules, Step most, const BitPlanes& watched) {
    using Bits = SideBySide;
    const Bits none = like(Bits(), {hn::Zero(tag), hn::Zero(tag)});
    const Energy<Bits> goal = load(none, watched);
    Energy<Bits> e = load(none, levels);
    const Bits cells = e.fours | e.eights;
    const Neighbourhood<edges, neighbours, Bits> around(levels.layout().size(), cells);
    const unsigned bias = biasFor(rules, levels.layout());
    Stride stride;
    do {
        const Bits carry = e.ones & e.twos & e.fours;
        const Energy<Bits> start{e.ones ^ cells, e.twos ^ e.ones, e.fours ^ (e.ones & e.twos),
                                 e.eights ^ carry, e.eights & carry};
        Bits flashed = start.over;
        e = start;
        for (Bits known = none; any(flashed ^ known);) {
            known = flashed;
            e = raised(start, around.raises(known));
            flashed = known | e.over;
        }
        const auto digit = [&](Bits level, unsigned weight) HWY_ATTR {
            const Lanes reset = hn::Set(tag, 0 - Word((bias & weight) != 0));
            return (level & (cells ^ flashed)) | (like(none, {reset, reset}) & flashed);
        };
        e = {digit(e.ones, 1), digit(e.twos, 2), digit(e.fours, 4), digit(e.eights, 8), none};
        stride.lastFlashes = countInFirstLane(apart(flashed));
        stride.flashes += stride.lastFlashes;
    } while (++stride.steps < most && stride.lastFlashes < levels.layout().size().area() && differ(e, goal));
    store(e, levels);
    return stride;
}

/// One digit of the number that `numberOf` gives for each lane, in all that lane's cells.
template <typename NumberOf>
constexpr Block digitInLanes(int digit, NumberOf numberOf) {
    Block block;
    for (Step lane = 0; lane < blockWords; ++lane) {
        block.words[lane] = 0 - (Word(numberOf(lane)) >> digit & 1U);
    }
    return block;
}

HWY_INLINE Cells inBothHalves(const Block& block) {
    return {hn::Load(tag, block.words.data()), hn::Load(tag, block.words.data())};
}

constexpr Step usualBias = biasInSections({}) - 1;
static_assert(usualBias == 0b0110);

/// What each lane does to end a batch of so many steps.
struct Roles {
    constexpr explicit Roles(Step steps)
        : earlier(digitInLanes(0, [=](Step lane) { return lane + 1 < steps; })),
          last(digitInLanes(0, [=](Step lane) { return lane + 1 == steps; })) {
        for (int digit = 0; digit < levelDigits; ++digit) {
            sinceFlash[digit] = digitInLanes(
                digit, [=](Step lane) { return lane + 1 < steps ? usualBias + steps - lane - 1 : 0; });
        }
    }

    /// These work out the levels of the cells that flashed in their own step.
    Block earlier;
    /// This works out those of the cells that did not flash.
    Block last;
    /// In the earlier lanes, what such a cell has risen to without any raises.
    std::array<Block, levelDigits> sinceFlash;
};

/// By 1 in the first lane, by 2 in the second, and so on.
HWY_INLINE Energy<Cells> risenInLanes(const Energy<Cells>& e) {
    constexpr auto rise = [](Step lane) { return lane + 1; };
    static constexpr Block digits[]{digitInLanes(0, rise), digitInLanes(1, rise), digitInLanes(2, rise)};
    const auto ones = add(e.ones, inBothHalves(digits[0]));
    const auto twos = add(e.twos, inBothHalves(digits[1]), ones.twos);
    const auto fours = add(e.fours, inBothHalves(digits[2]), twos.twos);
    return {ones.ones, twos.ones, fours.ones, e.eights ^ fours.twos, e.eights & fours.twos};
}

/// All who flash once the levels have risen to `start`.
template <typename Around>
HWY_INLINE Cells cascade(const Around& around, const Energy<Cells>& start) {
    const auto grown = [&](Cells known) HWY_ATTR {
        const auto& [column, left, right] = around.raises(known);
        return flashesFrom(start, known, column, left, right);
    };
    // The halves take turns, so each sees the other's newest flashes. Their sum grows with any flash.
    Cells flashed = start.over;
    Lanes beforeEven = flashed.even + flashed.odd;
    flashed.even = grown(flashed).even;
    for (;;) {
        const Lanes beforeOdd = flashed.even + flashed.odd;
        flashed.odd = grown(flashed).odd;
        if (hn::AllTrue(tag, flashed.even + flashed.odd == beforeEven)) {
            return flashed;
        }
        beforeEven = flashed.even + flashed.odd;
        flashed.even = grown(flashed).even;
        if (hn::AllTrue(tag, flashed.even + flashed.odd == beforeOdd)) {
            return flashed;
        }
    }
}

/// Lane i gets lane `from[i]`.
HWY_INLINE Cells permuted(Cells cells, Lanes from) {
    const auto indices = hn::IndicesFromVec(tag, from);
    return {hn::TableLookupLanes(cells.even, indices), hn::TableLookupLanes(cells.odd, indices)};
}
/// In each lane, the cells of all, which must have none in common.
HWY_INLINE Cells merged(Cells cells) {
    return {hn::SumOfLanes(tag, cells.even), hn::SumOfLanes(tag, cells.odd)};
}
HWY_INLINE Cells justFlashedIn(const Energy<Cells>& e) {
    return without(e.twos & e.fours, e.ones | e.eights);
}

template <Neighbours neighbours>
HWY_FLATTEN Stride takeBatches(BitPlanes& levels, Step most, const BitPlanes& watched) {
    static constexpr Roles rolesBySteps[]{Roles(1), Roles(2), Roles(3), Roles(4)};
    const Cells none{hn::Zero(tag), hn::Zero(tag)};
    const Energy<Cells> goal = load(none, watched);
    Energy<Cells> energy = load(none, levels);
    const Cells cells = energy.fours | energy.eights;
    const Neighbourhood<Edges::Open, neighbours, Cells> around(levels.layout().size(), cells);
    const Cells goalFlashed = justFlashedIn(goal);
    const Cells firstLane = inBothHalves(rolesBySteps[0].last);
    const Lanes laneBefore = hn::AndNot(firstLane.even, hn::Iota(tag, 0) - hn::Set(tag, 1));

    Stride stride;
    for (bool stopped = false; !stopped && stride.steps < most;) {
        const Energy<Cells> start = risenInLanes(energy);
        const Cells flashed = cascade(around, start);
        const Cells inStep = flashed ^ without(permuted(flashed, laneBefore), firstLane);
        Cells all = none;
        // Sets `energy` and `all` for so many steps. Returns the cells that would have flashed twice in them.
        const auto endBatch = [&](Step steps) HWY_ATTR {
            const Roles& roles = rolesBySteps[steps - 1];
            const Cells earlier = inBothHalves(roles.earlier);
            const Cells last = inBothHalves(roles.last);
            const auto from = [&](Cells level, int digit)
                                  HWY_ATTR { return (level & last) | inBothHalves(roles.sinceFlash[digit]); };
            all = permuted(flashed, hn::Set(tag, steps - 1));
            const Energy<Cells> end = raised(
                {from(start.ones, 0), from(start.twos, 1), from(start.fours, 2), from(start.eights, 3), none},
                around.raises(without(all, flashed & earlier)));
            const Cells own = (inStep & earlier) | ((cells ^ flashed) & last);
            energy = {merged(end.ones & own), merged((end.twos & own) | (inStep & last)),
                      merged((end.fours & own) | (inStep & last)), merged(end.eights & own), none};
            return end.over & own;
        };
        const Cells twice = endBatch(lanes);

        // A batch must not pass a step in which all flash, or after which the levels look like those watched.
        // The even rows nearly always rule both out.
        const Cells ones = raised(start, around.raises(flashed)).ones;
        const Cells unlikeGoal = (inStep ^ goalFlashed) | ((ones ^ goal.ones) & (cells ^ flashed));
        const auto stops = hn::Or(inStep.even == cells.even, unlikeGoal.even == hn::Zero(tag));
        Step batch = std::min(lanes, most - stride.steps);
        if (HWY_UNLIKELY(batch < lanes || any(hn::VecFromMask(tag, stops) | twice.even | twice.odd))) {
            const bool mayStop = !hn::AllFalse(tag, stops);
            batch = std::min<Step>(batch, mayStop ? hn::FindFirstTrue(tag, stops) + 1 : lanes - 1);
            while (any(endBatch(batch))) {
                --batch;
            }
            stopped = mayStop && !(differ(energy, goal) && any(justFlashedIn(energy) ^ cells));
        }
        stride.steps += batch;
        stride.flashes += countInFirstLane(all);
    }
    stride.lastFlashes = countInFirstLane(justFlashedIn(energy));
    store(energy, levels);
    return stride;
}

template <Edges edges, Neighbours neighbours>
Stride strideWith(BitPlanes& levels, Rules rules, Step most, const BitPlanes& watched) {
    // With a lower threshold, or edges that wrap, too many batches would be cut short.
    if constexpr (lanes > 1 && edges == Edges::Open) {
        if (most > 1 && rules.threshold == Rules().threshold) {
            return takeBatches<neighbours>(levels, most, watched);
        }
    }
    return takeSteps<edges, neighbours>(levels, rules, most, watched);
}

Stride strideSmall(BitPlanes& levels, Rules rules, Step most, const BitPlanes& watched) {
    using enum Edges;
    using enum Neighbours;
    const bool eight = rules.neighbours == Eight;
    return (rules.edges == Open
                ? (eight ? strideWith<Open, Eight> : strideWith<Open, Four>)
                : (eight ? strideWith<Wrap, Eight> : strideWith<Wrap, Four>))(levels, rules, most, watched);
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(strideSmall);

Stride strideSmall(BitPlanes& levels, Rules rules, Step most, const BitPlanes& watched) {
    return HWY_DYNAMIC_DISPATCH(strideSmall)(levels, rules, most, watched);
}

} // namespace glowgrid::octopus
#endif
