// The small kernel's two words, side by side in a register. Included once for each instruction set.

#if defined(GLOWGRID_HALVES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOWGRID_HALVES_INL_H
#undef GLOWGRID_HALVES_INL_H
#else
#define GLOWGRID_HALVES_INL_H
#endif

#include "glowgrid/octopus/bit_planes.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// Highway's last resort has a single lane.
struct Halves {
    Word even;
    Word odd;

    friend Halves operator&(Halves a, Halves b) { return {a.even & b.even, a.odd & b.odd}; }
    friend Halves operator|(Halves a, Halves b) { return {a.even | b.even, a.odd | b.odd}; }
    friend Halves operator^(Halves a, Halves b) { return {a.even ^ b.even, a.odd ^ b.odd}; }
};

HWY_INLINE Halves halves(Word even, Word odd) {
    return {even, odd};
}
HWY_INLINE Word evenOf(Halves bits) {
    return bits.even;
}
HWY_INLINE Halves swapped(Halves bits) {
    return {bits.odd, bits.even};
}
HWY_INLINE Halves shiftedUp(Halves bits, int by) {
    return {bits.even << by, bits.odd << by};
}
HWY_INLINE Halves shiftedDown(Halves bits, int by) {
    return {bits.even >> by, bits.odd >> by};
}
HWY_INLINE Halves crossed(Halves bits, Halves by) {
    return {bits.odd << by.even, bits.even >> by.even};
}
HWY_INLINE bool same(Halves a, Halves b) {
    return a.even == b.even && a.odd == b.odd;
}

#else

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::Full128<Word> twoWords;
using Halves = hn::Vec128<Word>;

HWY_INLINE Halves halves(Word even, Word odd) {
    return hn::InterleaveLower(hn::Set(twoWords, even), hn::Set(twoWords, odd));
}
HWY_INLINE Word evenOf(Halves bits) {
    return hn::GetLane(bits);
}
HWY_INLINE Halves swapped(Halves bits) {
    return hn::Shuffle01(bits);
}
HWY_INLINE Halves shiftedUp(Halves bits, int by) {
    return hn::ShiftLeftSame(bits, by);
}
HWY_INLINE Halves shiftedDown(Halves bits, int by) {
    return hn::ShiftRightSame(bits, by);
}
/// Swapped, with the new even half shifted up and the odd half down. Both halves of `by` are the same.
HWY_INLINE Halves crossed(Halves bits, Halves by) {
    return hn::CombineShiftRightBytes<sizeof(Word)>(twoWords, bits >> by, bits << by);
}
HWY_INLINE bool same(Halves a, Halves b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
    return _mm_testz_si128((a ^ b).raw, (a ^ b).raw) != 0;
#else
    return hn::AllTrue(twoWords, a == b);
#endif
}

#endif

HWY_INLINE Word oddOf(Halves bits) {
    return evenOf(swapped(bits));
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
