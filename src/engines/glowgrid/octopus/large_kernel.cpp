// Who flashes in a step does not depend on the order in which flashes are passed on, so this kernel does not
// go wave by wave (a large grid has dozens, most of them nearly empty). It makes passes over the blocks, from
// each corner in turn. A block sees the newest flashes of those before it, so one pass carries a cascade any
// distance its way. It does so in all 256 sections at once, and as each has a bit of its own, with no shift.
//
// The first few passes find nearly all. From then on a block is looked at only if a flash has appeared next
// to it.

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

using Tag = hn::CappedTag<Word, blockWords>;
using Bits = hn::Vec<Tag>;
using Columns = Chunk::Columns;

constexpr Tag tag;
/// Where vectors are narrower than a block, each of its parts has a turn.
constexpr int lanes = int(hn::MaxLanes(tag));

HWY_INLINE Word differ(Bits a, Bits b) {
    return Word(!hn::AllTrue(tag, a == b));
}

/// One part of each block in a row of a chunk.
template <Neighbours neighbours>
class Row {
public:
    HWY_INLINE Row(const BitPlanes& levels, Chunk& chunk, int y, int part)
        : levels_(&levels.words(0)[chunk.firstWord(y) + part]), planeWords_(std::ssize(levels.words(0))),
          flashes_(chunk.flashes({0, y}) + part), rowWords_(chunk.rowWords()) {}

    HWY_INLINE Energy<Bits> levels(std::ptrdiff_t x) const {
        const Word* const ones = levels_ + x * blockWords;
        return {hn::Load(tag, ones), hn::Load(tag, ones + planeWords_), hn::Load(tag, ones + 2 * planeWords_),
                hn::Load(tag, ones + 3 * planeWords_), hn::Zero(tag)};
    }
    HWY_INLINE Bits flashes(std::ptrdiff_t x, int dy = 0) const {
        return hn::Load(tag, flashes_ + dy * rowWords_ + x * blockWords);
    }
    HWY_INLINE void setFlashes(std::ptrdiff_t x, Bits flashed) const {
        hn::Store(flashed, tag, flashes_ + x * blockWords);
    }
    HWY_INLINE Sum<Bits> aboveAndBelow(std::ptrdiff_t x) const { return add(flashes(x, -1), flashes(x, 1)); }

    /// The raises that a column gives to the cell beside its `middle`.
    static HWY_INLINE Sum<Bits> beside(Sum<Bits> aboveAndBelow, Bits middle) {
        return neighbours == Neighbours::Eight ? add(aboveAndBelow, middle)
                                               : Sum<Bits>{middle, hn::Zero(tag)};
    }
    HWY_INLINE Sum<Bits> beside(std::ptrdiff_t x) const { return beside(aboveAndBelow(x), flashes(x)); }

private:
    const Word* levels_;
    std::ptrdiff_t planeWords_;
    Word* flashes_;
    std::ptrdiff_t rowWords_;
};

enum class Pass : std::uint8_t {
    /// It goes down and to the right, and takes what it has not reached for dark.
    First,
    /// Most blocks will gain flashes, so it does not ask which.
    Early,
    Late
};

/// Goes over `count` blocks from column `left` on, in the direction `dx`. Returns those that gained flashes.
template <Pass pass, int dx, Neighbours neighbours>
HWY_INLINE Columns sweep(const Row<neighbours> row, int left, int count) {
    const auto flashes = [&](std::ptrdiff_t x, int dy) HWY_ATTR {
        return pass == Pass::First && dy >= 0 ? hn::Zero(tag) : row.flashes(x, dy);
    };
    Columns gained = 0;
    std::ptrdiff_t x = dx > 0 ? left : left + count - 1;
    Sum<Bits> behind = row.beside(add(flashes(x - dx, -1), flashes(x - dx, 1)), flashes(x - dx, 0));
    Sum<Bits> column = add(flashes(x, -1), flashes(x, 1));
    HWY_UNROLL(4)
    for (int done = 0; done < count; ++done, x += dx) {
        const Energy<Bits> e = row.levels(x);
        const Sum<Bits> next = add(flashes(x + dx, -1), flashes(x + dx, 1));
        const Bits known = pass == Pass::First ? hn::Not(e.fours | e.eights) : row.flashes(x);
        const Bits flashed = flashesFrom(e, known, column, row.beside(next, flashes(x + dx, 0)), behind);
        row.setFlashes(x, flashed);
        gained = dx > 0 ? std::rotr(gained + differ(flashed, known), 1) : 2 * gained + differ(flashed, known);
        behind = row.beside(column, flashed);
        column = next;
    }
    return pass != Pass::Late ? ~Columns(0) : (dx > 0 ? gained >> (wordBits - count) : gained) << left;
}

/// A flash unsettles three blocks of a row, so they are swept a few at a time.
constexpr int shortSweep = 4;

/// Returns whether any block gained flashes.
template <Neighbours neighbours, Pass pass, int dx>
HWY_NOINLINE bool passOver(const BitPlanes& levels, Chunk& chunk, int dy) {
    const auto [width, height] = chunk.area().size();
    const Columns all = chunk.allColumns();
    Columns anyGained = 0;
    for (int y = dy > 0 ? 0 : height - 1; y >= 0 && y < height; y += dy) {
        const Columns columns = pass == Pass::Late ? chunk.unsettled(y) & all : all;
        if (columns == 0) {
            continue;
        }
        const bool whole = pass != Pass::Late || 3 * (std::popcount(columns) + shortSweep) > 2 * width;
        Columns gained = 0;
        Columns swept = whole ? all : 0;
        for (int part = 0; part < blockWords; part += lanes) {
            const Row<neighbours> row(levels, chunk, y, part);
            if (whole) {
                gained |= sweep<pass, dx>(row, 0, width);
                continue;
            }
            for (Columns rest = columns; rest != 0;) {
                const int left = dx > 0 ? std::min(std::countr_zero(rest), width - shortSweep)
                                        : std::max(wordBits - std::countl_zero(rest) - shortSweep, 0);
                gained |= sweep<pass, dx>(row, left, shortSweep);
                const Columns done = ((Columns(1) << shortSweep) - 1) << left;
                swept |= done;
                rest &= ~done;
            }
        }
        const Columns onward = dx > 0 ? gained << 1U : gained >> 1U;
        const Columns back = dx > 0 ? gained >> 1U : gained << 1U;
        chunk.unsettled(y - 1) |= back | gained | onward;
        chunk.unsettled(y + 1) |= back | gained | onward;
        chunk.unsettled(y) = pass == Pass::Late ? back | (onward & ~swept) : all;
        anyGained |= gained;
    }
    return anyGained != 0;
}

/// After these and the first, every block is unsettled.
constexpr std::uint64_t earlyPasses = 2;

template <Neighbours neighbours>
void settleWith(const BitPlanes& levels, Chunk& chunk, int passes) {
    for (; passes > 0 && !chunk.settled; --passes, ++chunk.passes) {
        const int dy = chunk.passes % 2 == 0 ? 1 : -1;
        const bool leftwards = (chunk.passes + 3) % 4 < 2;
        if (chunk.passes == 0) {
            passOver<neighbours, Pass::First, 1>(levels, chunk, dy);
        } else if (chunk.passes <= earlyPasses) {
            passOver<neighbours, Pass::Early, -1>(levels, chunk, dy);
        } else {
            chunk.settled = !(leftwards ? passOver<neighbours, Pass::Late, -1>
                                        : passOver<neighbours, Pass::Late, 1>)(levels, chunk, dy);
        }
    }
}

/// Copies one side or corner of a chunk into the border of the next chunk in that direction.
HWY_INLINE void shareEdge(Chunk& from, int dx, int dy) {
    Chunk& to = *from.around[dy + 1][dx + 1];
    // Past a section's last chunk, flashes go to the next section's bit, if there is one.
    const int right = (to.area().x - from.area().x) * dx > 0 ? 0 : dx;
    const int down = (to.area().y - from.area().y) * dy > 0 ? 0 : dy;
    constexpr Word all = ~Word(0);
    static constexpr Block rowsReached[]{
        {all, all, all, all >> 16U}, {all, all, all, all}, {all << 16U, all, all, all}};
    static constexpr Word columnsReached[]{0x7fff'7fff'7fff'7fff, all, 0xfffe'fffe'fffe'fffe};
    // A block is shifted as one long number.
    const int shift = right + down * Layout::sectionsAcross;
    const int inWord = (shift + wordBits) % wordBits;

    const auto [width, height] = from.area().size();
    const Point target{dx < 0 ? to.area().width : -dx, dy < 0 ? to.area().height : -dy};
    const int length = dx == 0 ? width : (dy == 0 ? height : 1);
    const std::ptrdiff_t readStep = dx == 0 ? blockWords : from.rowWords();
    const std::ptrdiff_t writeStep = dx == 0 ? blockWords : to.rowWords();
    Word gained = 0;
    for (int part = 0; part < blockWords; part += lanes) {
        const Bits reached =
            hn::Load(tag, &rowsReached[down + 1].words[part]) & hn::Set(tag, columnsReached[right + 1]);
        const Word* read =
            from.flashes({dx > 0 ? width - 1 : 0, dy > 0 ? height - 1 : 0}) + part + int(shift < 0);
        Word* write = to.flashes(target) + part;
        for (int i = 0; i < length; ++i, read += readStep, write += writeStep) {
            const Bits carried =
                hn::ShiftRight<1>(hn::LoadU(tag, read - 1)) >> hn::Set(tag, wordBits - 1 - inWord);
            const Bits flashed = reached & (hn::LoadU(tag, read) << hn::Set(tag, inWord) | carried);
            gained |= differ(flashed, hn::Load(tag, write)) << i;
            hn::Store(flashed, tag, write);
        }
    }
    if (dx == 0 && gained != 0) {
        to.unsettle(target.y, gained);
    }
    for (; dx != 0 && gained != 0 && to.passes > earlyPasses + 1; gained &= gained - 1) {
        to.unsettleAround(target + Point{0, std::countr_zero(gained)});
    }
}

void share(Chunk& chunk) {
    HWY_UNROLL(8)
    for (const int place : {0, 1, 2, 3, 5, 6, 7, 8}) {
        shareEdge(chunk, place % 3 - 1, place / 3 - 1);
    }
}

/// Without `over`.
HWY_INLINE Energy<Bits> raised(const Energy<Bits>& e, Sum<Bits> a, Sum<Bits> b, Sum<Bits> c) {
    const auto ones = add(e.ones, a.ones, b.ones);
    const auto someTwos = add(e.twos, a.twos, b.twos);
    const auto twos = add(c.twos, ones.twos, someTwos.ones);
    const Bits lastTwo = ones.ones & c.ones;
    const auto fours = add(e.fours, someTwos.twos, twos.twos);
    const Bits lastFour = twos.ones & lastTwo;
    return {ones.ones ^ c.ones, twos.ones ^ lastTwo, fours.ones ^ lastFour,
            e.eights ^ fours.twos ^ (fours.ones & lastFour), hn::Zero(tag)};
}

template <Neighbours neighbours>
HWY_INLINE std::uint32_t dischargeWith(BitPlanes& levels, Rules rules, Chunk& chunk) {
    const std::size_t planeWords = levels.words(0).size();
    const auto [width, height] = chunk.area().size();
    std::size_t count = 0;
    // Upwards, so that the next step starts with what is still in the cache.
    for (int y = height - 1; y >= 0; --y) {
        for (int part = 0; part < blockWords; part += lanes) {
            const Row<neighbours> row(levels, chunk, y, part);
            const Word* const flashWords = chunk.flashes({0, y}) + part;
            Word* const ones = &levels.words(0)[chunk.firstWord(y) + part];
            Sum<Bits> left = row.beside(-1);
            Sum<Bits> middle = row.beside(0);
            HWY_UNROLL(2)
            for (std::ptrdiff_t x = 0; x < width; ++x) {
                const Energy<Bits> before = row.levels(x);
                const Sum<Bits> right = row.beside(x + 1);
                // For a cell that has not flashed, its own column has room for the next step's rise.
                const Sum<Bits> own = neighbours == Neighbours::Eight ? middle : row.aboveAndBelow(x);
                const Energy<Bits> total =
                    raised(before, left, right, {hn::Not(own.ones), own.ones | own.twos});
                left = middle;
                middle = right;
                const Bits flashed = row.flashes(x);
                const auto reset = [&](Bits level, unsigned weight) HWY_ATTR {
                    const Bits bias = hn::Set(tag, 0 - Word((biasInSections(rules) & weight) != 0));
                    return level ^ ((level ^ bias) & flashed);
                };
                static_assert(paddingLevel == 0b0100);
                const Bits padding = hn::AndNot(before.twos | before.eights, before.fours);
                Word* const digits = ones + x * blockWords;
                hn::Store(hn::AndNot(padding, reset(total.ones, 1)), tag, digits);
                hn::Store(hn::AndNot(padding, reset(total.twos, 2)), tag, digits + planeWords);
                hn::Store(padding | reset(total.fours, 4), tag, digits + 2 * planeWords);
                hn::Store(hn::AndNot(padding, reset(total.eights, 8)), tag, digits + 3 * planeWords);
                for (int word = 0; word < lanes; ++word) {
                    count += hwy::PopCount(flashWords[x * blockWords + word]);
                }
            }
        }
    }
    return std::uint32_t(count);
}

using enum Neighbours;

void settle(const BitPlanes& levels, Rules rules, Chunk& chunk, int passes) {
    (rules.neighbours == Eight ? settleWith<Eight> : settleWith<Four>)(levels, chunk, passes);
}

std::uint32_t discharge(BitPlanes& levels, Rules rules, Chunk& chunk) {
    if (rules.neighbours == Four) {
        return dischargeWith<Four>(levels, rules, chunk);
    }
    // With the usual bias as a constant, a fifth of the operations fold away.
    return rules.threshold == Rules().threshold ? dischargeWith<Eight>(levels, Rules(), chunk)
                                                : dischargeWith<Eight>(levels, rules, chunk);
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(settle);
HWY_EXPORT(share);
HWY_EXPORT(discharge);

void settle(const BitPlanes& levels, Rules rules, Chunk& chunk, int passes) {
    HWY_DYNAMIC_DISPATCH(settle)(levels, rules, chunk, passes);
}

void share(Chunk& chunk) {
    HWY_DYNAMIC_DISPATCH(share)(chunk);
}

std::uint32_t discharge(BitPlanes& levels, Rules rules, Chunk& chunk) {
    return HWY_DYNAMIC_DISPATCH(discharge)(levels, rules, chunk);
}

} // namespace glowgrid::octopus
#endif
