#include "glowgrid/octopus/bit_planes.h"

#include "glowgrid/core/memory.h"
#include "glowgrid/octopus/packing_kernel.h"

#include <cstring>

namespace glowgrid::octopus {

BitPlanes::BitPlanes(Layout layout, int digits)
    : layout_(layout), digits_(digits), planeWords_(layout.blocks() * blockWords) {
    blocks_.reserve(digits * layout.blocks());
    preferHugePages(blocks_.data(), bytes());
    blocks_.resize(digits * layout.blocks());
}

BitPlanes::BitPlanes(const BitPlanes& other)
    : layout_(other.layout_), digits_(other.digits_), planeWords_(other.planeWords_) {
    blocks_.reserve(other.blocks_.size());
    preferHugePages(blocks_.data(), bytes());
    blocks_ = other.blocks_;
}

void BitPlanes::addDigit() {
    BitPlanes wider(layout_, digits_ + 1);
    std::ranges::copy(blocks_, wider.blocks_.begin());
    *this = std::move(wider);
}

void BitPlanes::writeRow(int y, std::span<const std::uint8_t> values, std::uint8_t bias) {
    const auto [word, bit] = layout_.place({0, y});
    pack(values, bias, {&words(0)[word], planeWords_, digits_, bit});
}

void BitPlanes::readRow(int y, int firstDigit, std::span<std::uint8_t> values, std::uint8_t bias) const {
    const auto [word, bit] = layout_.place({0, y});
    unpack({&words(firstDigit)[word], planeWords_, std::min(digits_ - firstDigit, digitsPerByte), bit}, bias,
           values);
}

bool BitPlanes::operator==(const BitPlanes& other) const {
    return layout_ == other.layout_ && digits_ == other.digits_ &&
           std::memcmp(blocks_.data(), other.blocks_.data(), blocks_.size() * sizeof(Block)) == 0;
}

} // namespace glowgrid::octopus
