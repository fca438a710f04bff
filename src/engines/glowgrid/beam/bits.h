#pragma once

#include "glowgrid/core/grid.h"

#include <array>
#include <bit>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace glowgrid::beam {

constexpr std::uint64_t countBitsByByte(std::uint64_t bits) {
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return (bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
}

/// In a portable build std::popcount is a library call.
constexpr std::uint32_t countBits(std::uint64_t bits) {
    return std::uint32_t((countBitsByByte(bits) * 0x0101010101010101U) >> 56U);
}

/// A bit for each of the 64 tiles from `first` that holds an optic, as far as the row goes.
inline std::uint64_t opticBits(const Grid& grid, Point first) {
    constexpr std::size_t count = 64;
    // It may read on into the next row, which saves padding every row.
    std::span<const Cell> tiles = grid.cells().subspan(grid.indexOf(first));
    std::array<Cell, count> padded;
    if (tiles.size() < count) {
        padded.fill(0);
        std::ranges::copy(tiles, padded.begin());
        tiles = padded;
    }
    std::uint64_t optics = 0;
#if defined(__SSE2__) || defined(_M_X64)
    for (std::size_t i = 0; i < count; i += sizeof(__m128i)) {
        const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&tiles[i]));
        optics |= std::uint64_t(_mm_movemask_epi8(_mm_cmpgt_epi8(some, _mm_setzero_si128()))) << i;
    }
#else
    static_assert(std::endian::native == std::endian::little);
    for (std::size_t i = 0; i < count; i += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &tiles[i], sizeof eight);
        // The sum sets the top bit of each byte but 0; the product gathers those bits in the top byte.
        const std::uint64_t tops = (eight + 0x7f7f7f7f7f7f7f7fU) & 0x8080808080808080U;
        optics |= (tops * 0x0002040810204081U) >> 56U << i;
    }
#endif
    return optics & (~std::uint64_t(0) >> std::max(0, first.x + int(count) - grid.width()));
}

} // namespace glowgrid::beam
