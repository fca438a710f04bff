// A small grid, 10×10 included, fits a 128-bit register for each digit of its levels, so a whole wave is
// about forty bitwise operations with no branch and no memory access. Each round adds *all* flashes so far
// to the risen levels afresh and takes the carries as the new flashes, until they stop growing. The sum
// over 3×3 counts a cell's own flash too, which is harmless: that cell is reset anyway.
//
// Even rows lie in one half of the register and odd rows in the other, so the rows above and below are the
// halves swapped, with one of them shifted by a row. Nothing ever carries from half to half.

#include "glowgrid/octopus/small_kernel.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/small_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include "glowgrid/octopus/adders-inl.h"
#include "glowgrid/octopus/halves-inl.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

/// Moves flashes to the cells that they raise.
template <Edges edges>
class Mover {
public:
    HWY_INLINE Mover(Size size, Halves cells)
        : rowBits_(size.width + 1), lastRow_((size.height - 1) / 2 * rowBits_),
          evenHeight_(size.height % 2 == 0), row_(halves(rowBits_, rowBits_)),
          firstColumn_(cells ^ (cells & shiftedUp(cells, 1))) {}

    /// The rows above and below, in either order.
    HWY_INLINE std::pair<Halves, Halves> upAndDown(Halves flashed) const {
        const Halves paired = swapped(flashed);
        const Halves unpaired = crossed(flashed, row_);
        if constexpr (edges == Edges::Wrap) {
            const Halves top = shiftedUp(flashed & halves((Word(1) << rowBits_) - 1, 0), lastRow_);
            const Halves bottom = shiftedDown(evenHeight_ ? paired : flashed, lastRow_) & halves(~Word(0), 0);
            return {evenHeight_ ? paired : paired | top,
                    evenHeight_ ? unpaired | bottom | swapped(top) : unpaired | bottom};
        }
        return {paired, unpaired};
    }
    HWY_INLINE Halves right(Halves bits) const {
        const Halves moved = shiftedUp(bits, 1);
        return edges == Edges::Wrap ? moved | (shiftedDown(bits, rowBits_ - 2) & firstColumn_) : moved;
    }
    HWY_INLINE Halves left(Halves bits) const {
        const Halves moved = shiftedDown(bits, 1);
        return edges == Edges::Wrap ? moved | shiftedUp(bits & firstColumn_, rowBits_ - 2) : moved;
    }

private:
    int rowBits_;
    int lastRow_;
    bool evenHeight_;
    Halves row_;
    Halves firstColumn_;
};

HWY_INLINE Energy<Halves> load(const BitPlanes& levels) {
    const auto digit = [&levels](int which)
                           HWY_ATTR { return halves(levels.words(which)[0], levels.words(which)[1]); };
    return {digit(0), digit(1), digit(2), digit(3), halves(0, 0)};
}

HWY_INLINE void store(const Energy<Halves>& energy, BitPlanes& levels) {
    const Halves digits[]{energy.ones, energy.twos, energy.fours, energy.eights};
    for (int digit = 0; digit < levelDigits; ++digit) {
        levels.words(digit)[0] = evenOf(digits[digit]);
        levels.words(digit)[1] = oddOf(digits[digit]);
    }
}

template <Edges edges, Neighbours neighbours>
Stride strideWith(BitPlanes& levels, Rules rules, Step most, const BitPlanes& watched) {
    const Halves none = halves(0, 0);
    const Halves all = halves(~Word(0), ~Word(0));
    const Energy<Halves> bias = everywhere(biasFor(rules), none, all);
    const Energy<Halves> goal = load(watched);
    Energy<Halves> energy = load(levels);
    const Halves cells = cellsOf(energy);
    const Mover<edges> move(levels.layout().size(), cells);
    const std::size_t area = levels.layout().size().area();

    Stride stride;
    do {
        const Energy<Halves> start = risen(energy, all);
        Halves flashed = start.over;
        energy = start;
        for (Halves known = none; !same(flashed, known);) {
            known = flashed;
            const auto [paired, unpaired] = move.upAndDown(flashed);
            if constexpr (neighbours == Neighbours::Four) {
                energy =
                    raised(start, add(move.left(flashed), move.right(flashed), paired), {unpaired, none});
                flashed = energy.over;
            } else {
                const Sum<Halves> column = add(flashed, paired, unpaired);
                const Sum<Halves> left{move.right(column.ones), move.right(column.twos)};
                const Sum<Halves> right{move.left(column.ones), move.left(column.twos)};
                flashed = overflow(start, column, left, right);
                energy = raised(start, column, left, right);
            }
        }
        energy = reset(energy, flashed, cells ^ flashed, bias);
        stride.lastFlashes = std::uint32_t(hwy::PopCount(evenOf(flashed)) + hwy::PopCount(oddOf(flashed)));
        stride.flashes += stride.lastFlashes;
    } while (++stride.steps < most && stride.lastFlashes != area &&
             !(same(energy.ones, goal.ones) && same(energy.twos, goal.twos)));
    store(energy, levels);
    return stride;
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
