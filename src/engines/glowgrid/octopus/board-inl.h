// What the large kernel works out for one vector of cells. Included once for each instruction set.

#if defined(GLOWGRID_BOARD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOWGRID_BOARD_INL_H
#undef GLOWGRID_BOARD_INL_H
#else
#define GLOWGRID_BOARD_INL_H
#endif

#include "glowgrid/octopus/adders-inl.h"
#include "glowgrid/octopus/flashes.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, blockWords>;
using Bits = hn::Vec<Tag>;

constexpr Tag tag;
constexpr int lanes = int(hn::MaxLanes(tag));

using Spot = Flashes::Spot;
/// From a vector to the next in its row.
constexpr Spot onward{lanes, lanes};

HWY_INLINE bool any(Bits cells) {
    return !hn::AllTrue(tag, cells == hn::Zero(tag));
}

HWY_INLINE Energy<Bits> risen(const Energy<Bits>& levels) {
    return risen(levels, hn::Set(tag, ~Word(0)));
}

HWY_INLINE void store(const Energy<Bits>& levels, Word* ones, std::size_t planeWords) {
    hn::Store(levels.ones, tag, ones);
    hn::Store(levels.twos, tag, ones + planeWords);
    hn::Store(levels.fours, tag, ones + 2 * planeWords);
    hn::Store(levels.eights, tag, ones + 3 * planeWords);
}

/// For each cell, whether it and the cells on either side have flashed.
struct Abreast {
    Bits left;
    Bits own;
    Bits right;
    /// Of `left` and `right`, the two bits that come from other words.
    Bits beyond;

    HWY_INLINE Sum<Bits> sum() const { return add(own, left, right); }
};

HWY_INLINE Abreast abreast(const Word* flashes) {
    const Bits before = hn::ShiftRight<wordBits - 1>(hn::LoadU(tag, flashes - 1));
    const Bits after = hn::ShiftLeft<wordBits - 1>(hn::LoadU(tag, flashes + 1));
    const Bits own = hn::Load(tag, flashes);
    return {(own + own) | before, own, hn::ShiftRight<1>(own) | after, before | after};
}

template <int reach, int shift = 1>
HWY_INLINE Bits floodedLeft(Bits flashed, Bits open) {
    flashed = flashed | (open & hn::ShiftRight<shift>(flashed));
    if constexpr (2 * shift < reach) {
        return floodedLeft<reach, 2 * shift>(flashed, open & hn::ShiftRight<shift>(open));
    }
    return flashed;
}

HWY_INLINE Bits floodedRight(Bits flashed, Bits open) {
    const Bits runs = flashed | open;
    return flashed | (runs & ((runs + flashed) ^ runs));
}

/// The levels before a step, beside the flashes so far.
template <Neighbours neighbours>
class Board {
public:
    HWY_INLINE Board(const BitPlanes& levels, Flashes& flashes)
        : levels_(levels.words(0).data()), planeWords_(std::ssize(levels.words(0))), flashes_(flashes.row(0)),
          down_{std::int32_t(flashes.rowWords()), levels.layout().blocksPerRow() * blockWords},
          vectors_((levels.layout().size().width - 1) / (lanes * wordBits) + 1) {}

    /// That hold a row's cells.
    HWY_INLINE int vectors() const { return vectors_; }
    HWY_INLINE Spot down() const { return down_; }
    HWY_INLINE Spot spot(int y, int vector) const { return down_ * y + onward * vector; }

    HWY_INLINE Bits flashes(Spot at) const { return hn::Load(tag, flashes_ + at.flash); }
    HWY_INLINE void setFlashes(Spot at, Bits flashed) const { hn::Store(flashed, tag, flashes_ + at.flash); }
    HWY_INLINE Energy<Bits> levels(Spot at) const {
        const Word* const ones = levels_ + at.level;
        return {hn::Load(tag, ones), hn::Load(tag, ones + planeWords_), hn::Load(tag, ones + 2 * planeWords_),
                hn::Load(tag, ones + 3 * planeWords_), hn::Zero(tag)};
    }

    /// The raises that a vector's flashes give within its own row, a cell's own flash included.
    HWY_INLINE Sum<Bits> along(Spot at) const { return abreast(flashes_ + at.flash).sum(); }
    /// The raises that they give to the row above or below.
    HWY_INLINE Sum<Bits> across(Spot at) const {
        return neighbours == Neighbours::Eight ? along(at) : Sum<Bits>{flashes(at), hn::Zero(tag)};
    }

    /// All of a vector's flashes, if no other word gains any. Floods go left by less than `reach` cells.
    template <int reach = wordBits>
    HWY_INLINE Bits flooded(Spot at) const {
        const Abreast old = abreast(flashes_ + at.flash);
        const Energy<Bits> energy = raised(risen(levels(at)), across(at + down_), across(at + down_ * -1));
        const Bits lacksTwoAtMost = energy.eights & energy.fours & energy.twos;
        const Bits lacksOne = lacksTwoAtMost & (energy.ones | old.beyond);
        const Bits flashing =
            old.own | energy.over | (lacksTwoAtMost & majority(energy.ones, old.left, old.right));
        const Bits flashed = floodedLeft<reach>(flashing, lacksOne) | floodedRight(flashing, lacksOne);
        // A cell between two flashes has no one left in this row to pass its own on to.
        return flashed | (lacksTwoAtMost & (flashed + flashed) & hn::ShiftRight<1>(flashed));
    }

private:
    const Word* levels_;
    std::ptrdiff_t planeWords_;
    Word* flashes_;
    Spot down_;
    int vectors_;
};

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
