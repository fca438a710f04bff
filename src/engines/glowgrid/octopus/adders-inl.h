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
    if constexpr (sizeof(Bits) == sizeof(__m512i)) {
        return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, truthTable)};
    } else {
        return Bits{_mm_ternarylogic_epi64(a.raw, b.raw, c.raw, truthTable)};
    }
#else
    return (a & b) | ((a ^ b) & c);
#endif
}

template <typename Bits>
HWY_INLINE Sum<Bits> add(Bits a, Bits b, Bits c) {
    return {a ^ b ^ c, majority(a, b, c)};
}

/// The rise with which a step begins. `all` has every bit set.
template <typename Bits>
HWY_INLINE Energy<Bits> risen(const Energy<Bits>& e, Bits all) {
    const Bits intoFours = e.ones & e.twos;
    const Bits intoEights = intoFours & e.fours;
    return {e.ones ^ all, e.twos ^ e.ones, e.fours ^ intoFours, e.eights ^ intoEights, e.eights & intoEights};
}

template <typename Bits>
HWY_INLINE Energy<Bits> raised(const Energy<Bits>& e, Sum<Bits> a, Sum<Bits> b) {
    const auto ones = add(e.ones, a.ones, b.ones);
    const auto someTwos = add(e.twos, a.twos, b.twos);
    const auto fours = add(e.fours, someTwos.twos, someTwos.ones & ones.twos);
    return {ones.ones, someTwos.ones ^ ones.twos, fours.ones, e.eights ^ fours.twos,
            e.over | (e.eights & fours.twos)};
}

/// The same with a third sum, in fewer operations than two raises.
template <typename Bits>
HWY_INLINE Energy<Bits> raised(const Energy<Bits>& e, Sum<Bits> a, Sum<Bits> b, Sum<Bits> c) {
    const auto ones = add(e.ones, a.ones, b.ones);
    const auto someTwos = add(e.twos, a.twos, b.twos);
    const auto twos = add(c.twos, ones.twos, someTwos.ones);
    const Bits lastTwo = ones.ones & c.ones;
    const auto fours = add(e.fours, someTwos.twos, twos.twos);
    const Bits lastFour = twos.ones & lastTwo;
    // Both carries into the eights come together only when all nine flash, and then the cell is over.
    const Bits intoEights = fours.twos | (fours.ones & lastFour);
    return {ones.ones ^ c.ones, twos.ones ^ lastTwo, fours.ones ^ lastFour, e.eights ^ intoEights,
            e.over | (e.eights & intoEights)};
}

/// Just `over` of that, in half the time from the last of the inputs. `a` should be ready first.
template <typename Bits>
HWY_INLINE Bits overflow(const Energy<Bits>& e, Sum<Bits> a, Sum<Bits> b, Sum<Bits> c) {
    const auto twos = add(e.ones & a.ones, b.twos, c.twos);
    const Bits lastFour = majority(e.twos ^ a.twos, twos.ones, majority(e.ones ^ a.ones, b.ones, c.ones));
    const Bits firstFour = e.twos & a.twos;
    // Two of the four fours make an eight. A cell without its own eight needs nine raises, and has eight at
    // most.
    const Bits already = e.over | (e.eights & majority(e.fours, firstFour, twos.twos));
    const Bits lacksOneFour = e.eights & (e.fours | firstFour | twos.twos);
    return already | (lacksOneFour & lastFour);
}

/// The reset with which a step ends: `bias`, which is level 0, where `flashed`, and `after` where `kept`.
template <typename Bits>
HWY_INLINE Energy<Bits> reset(const Energy<Bits>& after, Bits flashed, Bits kept, const Energy<Bits>& bias) {
    return {(after.ones & kept) | (bias.ones & flashed), (after.twos & kept) | (bias.twos & flashed),
            (after.fours & kept) | (bias.fours & flashed), (after.eights & kept) | (bias.eights & flashed),
            flashed};
}

/// The same number in every cell.
template <typename Bits>
HWY_INLINE Energy<Bits> everywhere(unsigned number, Bits none, Bits all) {
    return {(number & 1U) != 0 ? all : none, (number & 2U) != 0 ? all : none, (number & 4U) != 0 ? all : none,
            (number & 8U) != 0 ? all : none, none};
}

/// The bits that are cells: a level with its bias has one of its top two digits set.
template <typename Bits>
HWY_INLINE Bits cellsOf(const Energy<Bits>& levels) {
    return levels.fours | levels.eights;
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
