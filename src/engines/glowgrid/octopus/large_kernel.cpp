// Who flashes in a step does not depend on the order in which flashes are passed on, so this kernel does not
// go wave by wave (a large grid has dozens, most of them nearly empty). It sweeps down the rows and up again.
// Each row sees the newest flashes of the row before it, so a sweep carries a cascade any distance its way.
//
// Along a row a cascade takes no rounds at all. Once bitwise adders have added the rows above and below, a
// cell that lacks one raise flashes if either cell beside it does, so flashes flood runs of such cells: one
// way by the carry of an addition, the other by doubling shifts. A block of 256 cells is looked at again only
// if a flash appears next to it, which comes to about three looks a step where waves would need twenty.

#include "glowgrid/octopus/large_kernel.h"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/large_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include "glowgrid/octopus/adders-inl.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, blockWords>;
using Bits = hn::Vec<Tag>;
using BlockSet = Flashes::BlockSet;

constexpr Tag tag;
constexpr int lanes = int(hn::MaxLanes(tag));

/// The four digits of the levels, word by word.
template <typename W>
struct Digits {
    W* ones;
    std::ptrdiff_t planeWords;

    HWY_INLINE Energy<Bits> load(int word) const {
        const Word* const at = ones + word;
        return {hn::Load(tag, at), hn::Load(tag, at + planeWords), hn::Load(tag, at + 2 * planeWords),
                hn::Load(tag, at + 3 * planeWords), hn::Zero(tag)};
    }
    HWY_INLINE void store(int word, const Energy<Bits>& levels) const {
        Word* const at = ones + word;
        hn::Store(levels.ones, tag, at);
        hn::Store(levels.twos, tag, at + planeWords);
        hn::Store(levels.fours, tag, at + 2 * planeWords);
        hn::Store(levels.eights, tag, at + 3 * planeWords);
    }
};

template <typename Planes>
HWY_INLINE auto digitsOfRow(Planes& levels, int y) {
    const auto ones = levels.words(0);
    return Digits<typename decltype(ones)::element_type>{
        &ones[y * levels.layout().blocksPerRow() * blockWords], std::ssize(ones)};
}

HWY_INLINE Energy<Bits> risen(const Energy<Bits>& levels) {
    return risen(levels, hn::Set(tag, ~Word(0)));
}

/// For each cell, whether it and the cells on either side have flashed.
struct Abreast {
    Bits left;
    Bits own;
    Bits right;
    /// Of `left` and `right`, the two bits that come from other words.
    Bits beyond;

    HWY_INLINE explicit Abreast(const Word* flashes) {
        const Bits before = hn::ShiftRight<wordBits - 1>(hn::LoadU(tag, flashes - 1));
        const Bits after = hn::ShiftLeft<wordBits - 1>(hn::LoadU(tag, flashes + 1));
        own = hn::Load(tag, flashes);
        left = (own + own) | before;
        right = hn::ShiftRight<1>(own) | after;
        beyond = before | after;
    }
    HWY_INLINE Sum<Bits> sum() const { return add(own, left, right); }
};

template <int reach = 1>
HWY_INLINE Bits floodedLeft(Bits flashed, Bits open) {
    flashed = flashed | (open & hn::ShiftRight<reach>(flashed));
    if constexpr (2 * reach < wordBits) {
        return floodedLeft<2 * reach>(flashed, open & hn::ShiftRight<reach>(open));
    }
    return flashed;
}

HWY_INLINE Bits floodedRight(Bits flashed, Bits open) {
    const Bits runs = flashed | open;
    return flashed | (runs & ((runs + flashed) ^ runs));
}

/// A vector's cells by how near they are to a flash, with no help from the other cells of their own word.
struct Outlook {
    Bits flashing;
    Bits lacksOne;
    Bits lacksTwoAtMost;
};
using RowOutlook = Outlook[maxSide / wordBits / lanes];

/// The raises that a row's flashes give to the row above or below it.
template <Neighbours neighbours>
HWY_INLINE Sum<Bits> across(const Word* flashes) {
    return neighbours == Neighbours::Eight ? Abreast(flashes).sum()
                                           : Sum<Bits>{hn::Load(tag, flashes), hn::Zero(tag)};
}

template <Neighbours neighbours>
HWY_INLINE Outlook survey(const Energy<Bits>& levels, const Word* flashes, std::ptrdiff_t rowWords) {
    const Abreast old(flashes);
    const Energy<Bits> energy =
        raised(risen(levels), across<neighbours>(flashes + rowWords), across<neighbours>(flashes - rowWords));
    const Bits lacksTwoAtMost = energy.eights & energy.fours & energy.twos;
    return {old.own | energy.over | (lacksTwoAtMost & add(energy.ones, old.left, old.right).twos),
            lacksTwoAtMost & (energy.ones | old.beyond), lacksTwoAtMost};
}

HWY_INLINE Bits flooded(const Outlook& outlook) {
    const Bits flashed =
        floodedLeft(outlook.flashing, outlook.lacksOne) | floodedRight(outlook.flashing, outlook.lacksOne);
    // A cell between two flashes has no one left in this row to pass its own on to.
    return flashed | (outlook.lacksTwoAtMost & (flashed + flashed) & hn::ShiftRight<1>(flashed));
}

/// A bit for each word of a block whose first cell is in some set, and the same for the last cell.
struct WordEnds {
    unsigned first = 0;
    unsigned last = 0;

    HWY_INLINE void add(Bits cells, int lane) {
        first |= wordsWith(cells, 0) << lane;
        last |= wordsWith(cells, wordBits - 1) << lane;
    }
    HWY_INLINE bool meet(WordEnds other) const {
        return ((first >> 1U & other.last) | (last << 1U & other.first)) != 0;
    }

    static HWY_INLINE unsigned wordsWith(Bits cells, int bit) {
        std::uint8_t words[8];
        hn::StoreMaskBits(tag, hn::TestBit(cells, hn::Set(tag, Word(1) << bit)), words);
        return words[0];
    }
};

/// The blocks that need another look: in a row itself, and in the rows above and below it.
struct Unsettled {
    BlockSet here = 0;
    BlockSet around = 0;
};

HWY_INLINE void floodBlock(const RowOutlook& outlooks, Word* row, int block, Unsettled& unsettled) {
    bool anyFresh = false;
    WordEnds fresh;
    WordEnds ripe;
    for (int lane = 0; lane < blockWords; lane += lanes) {
        const int word = block * blockWords + lane;
        const Outlook& outlook = outlooks[word / lanes];
        const Bits flashed = flooded(outlook);
        const Bits added = flashed ^ hn::Load(tag, row + word);
        hn::Store(flashed, tag, row + word);
        anyFresh |= !hn::AllTrue(tag, added == hn::Zero(tag));
        fresh.add(added, lane);
        ripe.add(hn::AndNot(flashed, outlook.lacksTwoAtMost), lane);
    }
    const BlockSet beside = (BlockSet(fresh.first & 1U) << block >> 1U) |
                            (BlockSet(fresh.last >> (blockWords - 1)) << block << 1U);
    unsettled.here |= beside | (BlockSet(fresh.meet(ripe)) << block);
    unsettled.around |= beside | (BlockSet(anyFresh) << block);
}

/// Returns the blocks of the rows above and below that now need another look.
template <Neighbours neighbours>
HWY_INLINE BlockSet settleRow(Digits<const Word> digits, Word* row, std::ptrdiff_t rowWords, BlockSet pending,
                              BlockSet all) {
    RowOutlook outlooks;
    Unsettled unsettled;
    for (; pending != 0; pending = std::exchange(unsettled.here, 0) & all) {
        // All reads come before any write, as a read that straddles a recent write would wait for it.
        for (BlockSet rest = pending; rest != 0; rest &= rest - 1) {
            for (int lane = 0; lane < blockWords; lane += lanes) {
                const int word = std::countr_zero(rest) * blockWords + lane;
                outlooks[word / lanes] = survey<neighbours>(digits.load(word), row + word, rowWords);
            }
        }
        for (BlockSet rest = pending; rest != 0; rest &= rest - 1) {
            floodBlock(outlooks, row, std::countr_zero(rest), unsettled);
        }
    }
    return unsettled.around & all;
}

HWY_INLINE BlockSet allBlocks(Layout layout) {
    return BlockSet((Word(1) << layout.blocksPerRow()) - 1);
}

void ignite(const BitPlanes& levels, Flashes& flashes, Rows rows) {
    const int words = levels.layout().blocksPerRow() * blockWords;
    for (int y = rows.first; y < rows.end; ++y) {
        const auto digits = digitsOfRow(levels, y);
        Word* const row = flashes.row(y);
        for (int word = 0; word < words; word += lanes) {
            hn::Store(risen(digits.load(word)).over, tag, row + word);
        }
        flashes.unsettled()[y] = allBlocks(levels.layout());
    }
}

template <Neighbours neighbours>
void sweep(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop) {
    const BlockSet all = allBlocks(levels.layout());
    BlockSet* const unsettled = flashes.unsettled();
    // A sweep goes from `y` to `last`, and further while it is carrying flashes. What it leaves behind it
    // unsettled bounds the sweep back.
    int y = rows.first;
    int last = rows.end - 1;
    for (int way = 1; (last - y) * way >= 0; way = -way) {
        int firstTouched = -1;
        int lastTouched = -1;
        for (; y >= rows.first && y < rows.end && (unsettled[y] != 0 || (last - y) * way > 0); y += way) {
            if (unsettled[y] == 0) {
                continue;
            }
            if (stop.stop_requested()) {
                return;
            }
            const BlockSet touched = settleRow<neighbours>(digitsOfRow(levels, y), flashes.row(y),
                                                           flashes.rowWords(), unsettled[y], all);
            unsettled[y - 1] |= touched;
            unsettled[y] = 0;
            unsettled[y + 1] |= touched;
            lastTouched = touched != 0 ? y : lastTouched;
            firstTouched = firstTouched < 0 ? lastTouched : firstTouched;
        }
        if (lastTouched < 0) {
            return;
        }
        y = lastTouched - way;
        last = firstTouched - way;
    }
}

void spread(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop) {
    using enum Neighbours;
    (flashes.rules().neighbours == Eight ? sweep<Eight> : sweep<Four>)(levels, flashes, rows, stop);
}

template <Neighbours neighbours>
std::uint32_t writeLevels(BitPlanes& levels, Flashes& flashes, Rows rows) {
    const Energy<Bits> bias = everywhere(biasFor(flashes.rules()), hn::Zero(tag), hn::Set(tag, ~Word(0)));
    const int words = levels.layout().blocksPerRow() * blockWords;
    const std::ptrdiff_t rowWords = flashes.rowWords();
    Bits count = hn::Zero(tag);
    for (int y = rows.first; y < rows.end; ++y) {
        const auto digits = digitsOfRow(levels, y);
        const Word* const row = flashes.row(y);
        for (int word = 0; word < words; word += lanes) {
            const Energy<Bits> before = digits.load(word);
            const Abreast own(row + word);
            const Energy<Bits> after = raised(risen(before), across<neighbours>(row + word - rowWords),
                                              own.sum(), across<neighbours>(row + word + rowWords));
            const Bits flashed = own.own & cellsOf(before);
            digits.store(word, reset(after, flashed, cellsOf(before) ^ flashed, bias));
            count = count + hn::PopulationCount(flashed);
        }
    }
    return std::uint32_t(hn::GetLane(hn::SumOfLanes(tag, count)));
}

std::uint32_t discharge(BitPlanes& levels, Flashes& flashes, Rows rows) {
    using enum Neighbours;
    return (flashes.rules().neighbours == Eight ? writeLevels<Eight> : writeLevels<Four>)(levels, flashes,
                                                                                          rows);
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(ignite);
HWY_EXPORT(spread);
HWY_EXPORT(discharge);

void ignite(const BitPlanes& levels, Flashes& flashes, Rows rows) {
    HWY_DYNAMIC_DISPATCH(ignite)(levels, flashes, rows);
}

void spread(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop) {
    HWY_DYNAMIC_DISPATCH(spread)(levels, flashes, rows, stop);
}

std::uint32_t discharge(BitPlanes& levels, Flashes& flashes, Rows rows) {
    return HWY_DYNAMIC_DISPATCH(discharge)(levels, flashes, rows);
}

} // namespace glowgrid::octopus
#endif
