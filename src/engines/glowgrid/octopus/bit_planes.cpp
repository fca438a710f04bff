#include "glowgrid/octopus/bit_planes.h"

#include "glowgrid/core/memory.h"

#include <bit>
#include <cstring>

namespace glowgrid::octopus {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr Word lowBitOfEachByte = 0x0101010101010101;

/// One word's cells, a byte each.
using Octets = std::array<Word, wordBits / 8>;

/// Bit n of the index, moved to byte n.
constexpr auto spreadBits = [] {
    std::array<Word, 256> table{};
    for (std::size_t bits = 1; bits < table.size(); ++bits) {
        table[bits] = table[bits / 2] << 8U | bits % 2;
    }
    return table;
}();

/// The reverse, for the lowest bit of each byte.
Word gatherBits(Word bytes) {
    return ((bytes & lowBitOfEachByte) * 0x0102040810204080U) >> 56U;
}

} // namespace

BitPlanes::BitPlanes(Layout layout, int digits)
    : layout_(layout), digits_(digits), planeWords_(layout.blocks() * blockWords) {
    blocks_.reserve(digits * layout.blocks());
    preferHugePages(blocks_.data(), bytes());
    blocks_.resize(digits * layout.blocks());
}

void BitPlanes::addDigit() {
    BitPlanes wider(layout_, digits_ + 1);
    std::ranges::copy(blocks_, wider.blocks_.begin());
    *this = std::move(wider);
}

void BitPlanes::writeRow(int y, std::span<const std::uint8_t> values, std::uint8_t bias) {
    for (std::size_t x = 0; x < values.size(); x += wordBits) {
        const std::size_t cells = std::min<std::size_t>(wordBits, values.size() - x);
        Octets octets{};
        std::memcpy(octets.data(), &values[x], cells);
        const auto [word, bit] = layout_.place({int(x), y});
        for (int digit = 0; digit < digits_; ++digit) {
            Word bits = 0;
            for (std::size_t i = 0; i < octets.size(); ++i) {
                bits |= gatherBits((octets[i] + bias * lowBitOfEachByte) >> digit) << (8 * i);
            }
            bits &= ~Word(0) >> (wordBits - cells);
            words(digit)[word] |= bits << bit;
        }
    }
}

void BitPlanes::readRow(int y, int firstDigit, std::span<std::uint8_t> values, std::uint8_t bias) const {
    const int digits = std::min(digits_ - firstDigit, digitsPerByte);
    for (std::size_t x = 0; x < values.size(); x += wordBits) {
        const auto [word, bit] = layout_.place({int(x), y});
        Octets octets{};
        for (int digit = digits - 1; digit >= 0; --digit) {
            const Word bits = words(firstDigit + digit)[word] >> bit;
            for (std::size_t i = 0; i < octets.size(); ++i) {
                octets[i] = 2 * octets[i] + spreadBits[std::uint8_t(bits >> (8 * i))];
            }
        }
        // Only bytes past the end of the row can borrow, and only from those further on.
        for (Word& eight : octets) {
            eight -= bias * lowBitOfEachByte;
        }
        std::memcpy(&values[x], octets.data(), std::min<std::size_t>(wordBits, values.size() - x));
    }
}

bool BitPlanes::operator==(const BitPlanes& other) const {
    return layout_ == other.layout_ && digits_ == other.digits_ &&
           std::memcmp(blocks_.data(), other.blocks_.data(), blocks_.size() * sizeof(Block)) == 0;
}

} // namespace glowgrid::octopus
