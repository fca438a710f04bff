// A small grid, 10×10 included, fits a 128-bit register for each digit of its levels, so a whole wave is
// about forty bitwise operations with no branch and no memory access. Each round adds *all* flashes so far
// to the risen levels afresh and takes the carries as the new flashes, until they stop growing. The sum
// over 3×3 counts a cell's own flash too, which is harmless: that cell is reset anyway.
//
// Even rows lie in one half of the register and odd rows in the other, so the rows above and below are the
// halves swapped, with one of them shifted by a row. Nothing ever carries from half to half.

#include "glowgrid/octopus/small_kernel.h"

#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/small_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include "glowgrid/octopus/adders-inl.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

// The compiler's own vector type, because Highway's fallback target has a single lane.
using Halves = Word __attribute__((vector_size(2 * sizeof(Word))));

/// Moves flashes to the cells that they raise.
template <Edges edges>
class Mover {
public:
    HWY_INLINE Mover(Size size, Halves cells)
        : rowBits_(Word(size.width) + 1), lastRow_(Word(size.height - 1) / 2 * rowBits_),
          lastHalf_((size.height - 1) % 2), firstColumn_(cells & ~(cells << 1U)) {}

    /// The rows above and below, in either order.
    HWY_INLINE std::pair<Halves, Halves> upAndDown(Halves flashed) const {
        constexpr Halves evenRows{~Word(0), 0};
        const Halves near = __builtin_shufflevector(flashed, flashed, 1, 0);
        const Halves far = ((near << rowBits_) & evenRows) | ((near >> rowBits_) & ~evenRows);
        if constexpr (edges == Edges::Wrap) {
            const Word top = (flashed[0] & ((Word(1) << rowBits_) - 1)) << lastRow_;
            const Word bottom = flashed[lastHalf_] >> lastRow_;
            return lastHalf_ == 0 ? std::pair{near | Halves{top, 0}, far | Halves{bottom, 0}}
                                  : std::pair{near, far | Halves{bottom, top}};
        }
        return {near, far};
    }
    HWY_INLINE Halves right(Halves bits) const {
        return edges == Edges::Wrap ? bits << 1U | (bits >> (rowBits_ - 2) & firstColumn_) : bits << 1U;
    }
    HWY_INLINE Halves left(Halves bits) const {
        return edges == Edges::Wrap ? bits >> 1U | (bits & firstColumn_) << (rowBits_ - 2) : bits >> 1U;
    }

private:
    Word rowBits_;
    Word lastRow_;
    int lastHalf_;
    Halves firstColumn_;
};

template <Edges edges, Neighbours neighbours>
HWY_INLINE std::uint32_t stepWith(BitPlanes& levels, Rules rules) {
    Word* const words = levels.words(0).data();
    const auto load = [words](int digit) HWY_ATTR {
        return Halves{words[digit * blockWords], words[digit * blockWords + 1]};
    };
    const Energy<Halves> before{load(0), load(1), load(2), load(3), {}};
    const Energy<Halves> start = risen(before, ~Halves{});
    const Mover<edges> move(levels.layout().size(), cellsOf(before));

    Energy<Halves> after = start;
    Halves flashed{};
    for (Halves fresh = after.over; (fresh[0] | fresh[1]) != 0; fresh = after.over ^ flashed) {
        flashed = after.over;
        const auto [near, far] = move.upAndDown(flashed);
        if constexpr (neighbours == Neighbours::Four) {
            after = raised(start, add(move.left(flashed), move.right(flashed), near), {far, Halves{}});
        } else {
            const Sum<Halves> column = add(flashed, near, far);
            after = raised(start, column, {move.right(column.ones), move.right(column.twos)},
                           {move.left(column.ones), move.left(column.twos)});
        }
    }

    after = reset(after, flashed, cellsOf(before) ^ flashed, everywhere(biasFor(rules), Halves{}, ~Halves{}));
    const Halves digits[]{after.ones, after.twos, after.fours, after.eights};
    for (int digit = 0; digit < levelDigits; ++digit) {
        std::memcpy(words + digit * blockWords, &digits[digit], sizeof(Halves));
    }
    return std::uint32_t(hwy::PopCount(flashed[0]) + hwy::PopCount(flashed[1]));
}

std::uint32_t stepSmall(BitPlanes& levels, Rules rules) {
    using enum Neighbours;
    if (rules.edges == Edges::Open) {
        return rules.neighbours == Eight ? stepWith<Edges::Open, Eight>(levels, rules)
                                         : stepWith<Edges::Open, Four>(levels, rules);
    }
    return rules.neighbours == Eight ? stepWith<Edges::Wrap, Eight>(levels, rules)
                                     : stepWith<Edges::Wrap, Four>(levels, rules);
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(stepSmall);

std::uint32_t stepSmall(BitPlanes& levels, Rules rules) {
    return HWY_DYNAMIC_DISPATCH(stepSmall)(levels, rules);
}

} // namespace glowgrid::octopus
#endif
