#pragma once

#include "glowgrid/octopus/bit_planes.h"

namespace glowgrid::octopus {

/// Where a row lies in up to eight planes. Only one that ends in its first word may start past bit 0.
template <typename W>
struct PackedRow {
    W* firstDigit;
    std::size_t planeWords;
    int digits;
    int bit;
};

/// Sets a row that is still 0 to `values` plus `bias`.
void pack(std::span<const std::uint8_t> values, std::uint8_t bias, const PackedRow<Word>& row);
void unpack(const PackedRow<const Word>& row, std::uint8_t bias, std::span<std::uint8_t> values);

} // namespace glowgrid::octopus
