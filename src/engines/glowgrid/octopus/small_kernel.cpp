// A small grid, 10×10 included, fits a 128-bit register for each digit of its levels, so a whole wave is
// about forty bitwise operations with no branch and no memory access. Each round adds *all* flashes so far
// to the risen levels afresh and takes the carries as the new flashes, until they stop growing. The sum
// over 3×3 counts a cell's own flash too, which is harmless: that cell is reset anyway.
//
// Even rows lie in one half of the register and odd rows in the other, so the rows above and below are the
// halves swapped, with one of them shifted by a row. Nothing ever carries from half to half.

#include "glowgrid/octopus/small_kernel.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/small_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include "glowgrid/octopus/adders-inl.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

// The compiler's own vector type, because Highway's fallback target has a single lane.
using Halves = Word __attribute__((vector_size(2 * sizeof(Word))));

std::uint32_t stepSmall(BitPlanes& levels) {
    Word* const words = levels.words(0).data();
    const auto load = [words](int digit) HWY_ATTR {
        return Halves{words[digit * blockWords], words[digit * blockWords + 1]};
    };
    const Energy<Halves> before{load(0), load(1), load(2), load(3), {}};
    const Energy<Halves> start = risen(before, ~Halves{});
    const auto rowBits = Word(levels.layout().size().width + 1);
    constexpr Halves evenRows{~Word(0), 0};

    Energy<Halves> after = start;
    Halves flashed{};
    for (Halves fresh = after.over; (fresh[0] | fresh[1]) != 0; fresh = after.over ^ flashed) {
        flashed = after.over;
        const Halves near = __builtin_shufflevector(flashed, flashed, 1, 0);
        const Halves far = ((near << rowBits) & evenRows) | ((near >> rowBits) & ~evenRows);
        const Sum<Halves> column = add(flashed, near, far);
        after = raised(start, column, {column.ones << 1U, column.twos << 1U},
                       {column.ones >> 1U, column.twos >> 1U});
    }

    after = reset(after, flashed, cellsOf(before) ^ flashed);
    const Halves digits[]{after.ones, after.twos, after.fours, after.eights};
    for (int digit = 0; digit < levelDigits; ++digit) {
        std::memcpy(words + digit * blockWords, &digits[digit], sizeof(Halves));
    }
    return std::uint32_t(hwy::PopCount(flashed[0]) + hwy::PopCount(flashed[1]));
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(stepSmall);

std::uint32_t stepSmall(BitPlanes& levels) {
    return HWY_DYNAMIC_DISPATCH(stepSmall)(levels);
}

} // namespace glowgrid::octopus
#endif
