#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

#include <array>

namespace glowgrid::octopus {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;
inline constexpr int blockWords = 8;

/// 512 cells of a row, one bit each, the leftmost in the lowest bit.
struct alignas(blockWords * sizeof(Word)) Block {
    std::array<Word, blockWords> words{};
};

/// Where each cell's bit lies in a plane.
///
/// A *small* grid takes two words of one block: the even rows in the first and the odd rows in the second,
/// each followed by a spare bit. Any other takes whole blocks for each row.
class Layout {
public:
    struct Place {
        std::size_t word;
        int bit;
    };

    explicit Layout(Size size) : size_(size), small_((size.height + 1) / 2 * (size.width + 1) < wordBits) {}

    Size size() const { return size_; }
    bool small() const { return small_; }
    int blocksPerRow() const { return (size_.width - 1) / (blockWords * wordBits) + 1; }
    std::size_t blocks() const { return small_ ? 1 : std::size_t(blocksPerRow()) * size_.height; }
    /// For a column that is a multiple of 64. The row's next cells follow in the same word.
    Place place(Point cell) const {
        return small_ ? Place{std::size_t(cell.y % 2), cell.y / 2 * (size_.width + 1)}
                      : Place{std::size_t(cell.y * blocksPerRow() * blockWords + cell.x / wordBits), 0};
    }

    friend bool operator==(Layout, Layout) = default;

private:
    Size size_;
    bool small_;
};

/// A number for each cell, as one plane for each binary digit. Bits that are no cell's stay 0.
class BitPlanes {
public:
    static constexpr int digitsPerByte = 8;

    BitPlanes(Layout layout, int digits);
    BitPlanes(const BitPlanes& other);
    BitPlanes(BitPlanes&& other) noexcept = default;
    BitPlanes& operator=(const BitPlanes& other) = default;
    BitPlanes& operator=(BitPlanes&& other) noexcept = default;
    ~BitPlanes() = default;

    Layout layout() const { return layout_; }
    int digits() const { return digits_; }
    /// One digit of every cell. The next digit's words follow at once.
    std::span<Word> words(int digit) {
        return {reinterpret_cast<Word*>(blocks_.data()) + digit * planeWords_, planeWords_};
    }
    std::span<const Word> words(int digit) const {
        return {reinterpret_cast<const Word*>(blocks_.data()) + digit * planeWords_, planeWords_};
    }
    void addDigit();
    std::size_t bytes() const { return blocks_.capacity() * sizeof(Block); }

    /// Sets a row that is still 0 to `values` plus `bias`.
    void writeRow(int y, std::span<const std::uint8_t> values, std::uint8_t bias);
    /// Up to eight digits of a row, from `firstDigit` on, less `bias`.
    void readRow(int y, int firstDigit, std::span<std::uint8_t> values, std::uint8_t bias) const;

    bool operator==(const BitPlanes& other) const;

private:
    Layout layout_;
    int digits_;
    std::size_t planeWords_;
    std::vector<Block> blocks_;
};

/// Levels are kept as level + 6 in four digits, so that a flash is the carry out of the top one.
inline constexpr int levelDigits = 4;
inline constexpr std::uint8_t levelBias = 6;
/// A lower threshold adds as much to the bias, so the same carry serves.
constexpr std::uint8_t biasFor(Rules rules) {
    return levelBias + Rules().threshold - rules.threshold;
}

} // namespace glowgrid::octopus
