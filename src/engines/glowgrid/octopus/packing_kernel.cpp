// Between a byte a cell and bit planes. One digit of a vector of bytes is a comparison's mask, and vector
// units turn masks into bits and back in an instruction or a few.

#include "glowgrid/octopus/packing_kernel.h"

#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/packing_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

static_assert(std::endian::native == std::endian::little);

namespace hn = hwy::HWY_NAMESPACE;

template <std::size_t most>
using Bytes = hn::CappedTag<std::uint8_t, most>;

/// Packs up to a word's cells from `x` on. It reads whole vectors.
template <typename Tag>
HWY_INLINE void packWord(Tag tag, const std::uint8_t* values, int cells, std::uint8_t bias,
                         PackedRow<Word> row, int x) {
    for (int digit = 0; digit < row.digits; ++digit) {
        Word word = 0;
        for (int cell = 0; cell < cells; cell += int(hn::Lanes(tag))) {
            const auto numbers = hn::LoadU(tag, values + cell) + hn::Set(tag, bias);
            Word bits = 0;
            hn::StoreMaskBits(tag, hn::TestBit(numbers, hn::Set(tag, std::uint8_t(1U << digit))),
                              reinterpret_cast<std::uint8_t*>(&bits));
            word |= bits << cell;
        }
        row.firstDigit[digit * row.planeWords + x / wordBits] |= (word & ~Word(0) >> (wordBits - cells))
                                                                 << row.bit;
    }
}

void pack(std::span<const std::uint8_t> values, std::uint8_t bias, const PackedRow<Word>& row) {
    const int width = int(values.size());
    int x = 0;
    for (; x + wordBits <= width; x += wordBits) {
        packWord(Bytes<wordBits>(), &values[x], wordBits, bias, row, x);
    }
    if (x < width) {
        std::uint8_t rest[wordBits] = {};
        std::memcpy(rest, &values[x], width - x);
        packWord(Bytes<16>(), rest, width - x, bias, row, x);
    }
}

HWY_INLINE void unpackWord(PackedRow<const Word> row, int x, std::uint8_t bias, std::uint8_t* values) {
    constexpr Bytes<wordBits> tag;
    for (int cell = 0; cell < wordBits; cell += int(hn::Lanes(tag))) {
        auto numbers = hn::Set(tag, std::uint8_t(-bias));
        for (int digit = 0; digit < row.digits; ++digit) {
            const Word bits = row.firstDigit[digit * row.planeWords + x / wordBits] >> row.bit >> cell;
            numbers = numbers +
                      hn::IfThenElseZero(hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits)),
                                         hn::Set(tag, std::uint8_t(1U << digit)));
        }
        hn::StoreU(numbers, tag, values + cell);
    }
}

void unpack(const PackedRow<const Word>& row, std::uint8_t bias, std::span<std::uint8_t> values) {
    const PackedRow<const Word> own = row;
    const int width = int(values.size());
    int x = 0;
    for (; x + wordBits <= width; x += wordBits) {
        unpackWord(own, x, bias, &values[x]);
    }
    if (x < width) {
        std::uint8_t rest[wordBits];
        unpackWord(own, x, bias, rest);
        std::memcpy(&values[x], rest, width - x);
    }
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(pack);
HWY_EXPORT(unpack);

void pack(std::span<const std::uint8_t> values, std::uint8_t bias, const PackedRow<Word>& row) {
    HWY_DYNAMIC_DISPATCH(pack)(values, bias, row);
}

void unpack(const PackedRow<const Word>& row, std::uint8_t bias, std::span<std::uint8_t> values) {
    HWY_DYNAMIC_DISPATCH(unpack)(row, bias, values);
}

} // namespace glowgrid::octopus
#endif
