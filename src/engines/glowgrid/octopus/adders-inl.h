// Arithmetic on bit planes, for any type with &, | and ^. Included once for each instruction set.

#if defined(GLOWGRID_ADDERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOWGRID_ADDERS_INL_H
#undef GLOWGRID_ADDERS_INL_H
#else
#define GLOWGRID_ADDERS_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// 0 to 3 for each cell.
template <typename Bits>
struct Sum {
    Bits ones;
    Bits twos;
};

/// 0 to 15 for each cell, and whether it has passed that.
template <typename Bits>
struct Energy {
    Bits ones;
    Bits twos;
    Bits fours;
    Bits eights;
    Bits over;
};

/// Where at least two are set. Pass the input that is ready last as `c`.
template <typename Bits>
HWY_INLINE Bits majority(Bits a, Bits b, Bits c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // One instruction, which compilers do not find.
    constexpr int truthTable = 0b1110'1000;
    return Bits{_mm256_ternarylogic_epi64(a.raw, b.raw, c.raw, truthTable)};
#else
    return (a & b) | ((a ^ b) & c);
#endif
}

template <typename Bits>
HWY_INLINE Sum<Bits> add(Bits a, Bits b, Bits c) {
    return {a ^ b ^ c, majority(a, b, c)};
}

template <typename Bits>
HWY_INLINE Sum<Bits> add(Bits a, Bits b) {
    return {a ^ b, a & b};
}

/// `pair` is 2 at most.
template <typename Bits>
HWY_INLINE Sum<Bits> add(Sum<Bits> pair, Bits c) {
    return {pair.ones ^ c, pair.twos | (pair.ones & c)};
}

/// The `known` flashes, and those that follow if cells get these raises: up to two from their own column, and
/// up to three from each beside it. It is arranged so that little waits for `last`.
template <typename Bits>
HWY_INLINE Bits flashesFrom(const Energy<Bits>& e, const Bits& known, const Sum<Bits>& column,
                            const Sum<Bits>& beside, const Sum<Bits>& last) {
    const Sum<Bits> own = add(column, e.ones);
    const Sum<Bits> twos = add(e.twos, beside.twos, own.twos);
    const Bits lastFour = majority(twos.ones, last.twos, majority(own.ones, beside.ones, last.ones));
    // A cell needs its own eight and two of three fours. Without that eight it would need nine raises.
    return (known | (e.eights & e.fours & twos.twos)) | ((e.eights & (e.fours | twos.twos)) & lastFour);
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
