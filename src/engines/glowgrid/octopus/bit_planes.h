#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

#include <array>

namespace glowgrid::octopus {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;
inline constexpr int blockWords = 4;

/// 256 cells, one bit each.
struct alignas(blockWords * sizeof(Word)) Block {
    std::array<Word, blockWords> words{};
};

/// Where each cell's bit lies in a plane.
///
/// A *small* grid takes two words of one block: the even rows in the first and the odd rows in the second,
/// each followed by a spare bit.
///
/// Any other is cut into 16×16 equal *sections*. A block holds the cell at one place of every section, in
/// the sections' reading order, so a cell's neighbours are the same bit of the neighbouring blocks. What the
/// sections cover beyond the grid is *padding*. Where edges wrap, there is padding all round.
class Layout {
public:
    static constexpr int sectionsAcross = 16;
    /// Blocks are stored in upright strips of this width, each row by row.
    static constexpr int stripWidth = wordBits;

    Layout(Size size, Edges edges)
        : size_(size), small_((size.height + 1) / 2 * (size.width + 1) < wordBits),
          margin_(edges == Edges::Wrap ? 1 : 0),
          section_{(size.width + 2 * margin_ - 1) / sectionsAcross + 1,
                   (size.height + 2 * margin_ - 1) / sectionsAcross + 1} {}

    Size size() const { return size_; }
    bool small() const { return small_; }
    std::size_t blocks() const { return small_ ? 1 : section_.area(); }

    /// The padding above the grid, and to its left.
    int margin() const { return margin_; }
    Size section() const { return section_; }
    /// The block for a place in the sections.
    std::size_t blockAt(Point place) const {
        const int left = place.x / stripWidth * stripWidth;
        return left * section_.height + place.y * std::min(stripWidth, section_.width - left) + place.x -
               left;
    }

    friend bool operator==(Layout, Layout) = default;

private:
    Size size_;
    bool small_;
    int margin_;
    Size section_;
};

/// A number for each cell, as one plane for each binary digit.
class BitPlanes {
public:
    /// Rows are read and written this many digits at a time.
    static constexpr int digitsAtOnce = 4;

    BitPlanes(Layout layout, int digits);
    /// The levels of `grid`, each plus biasFor(). One above the threshold counts as at it.
    BitPlanes(const Grid& grid, const Control& control);
    BitPlanes(const BitPlanes& other);
    BitPlanes(BitPlanes&& other) noexcept = default;
    BitPlanes& operator=(const BitPlanes& other);
    BitPlanes& operator=(BitPlanes&& other) noexcept = default;
    ~BitPlanes() = default;

    Layout layout() const { return layout_; }
    int digits() const { return digits_; }
    /// One digit of every cell. The next digit's words follow at once.
    std::span<Word> words(int digit) { return {words_.data() + start() + digit * planeWords_, planeWords_}; }
    std::span<const Word> words(int digit) const {
        return {words_.data() + start() + digit * planeWords_, planeWords_};
    }
    void addDigit();
    std::size_t bytes() const { return words_.capacity() * sizeof(Word); }

    /// Up to four digits of a row, from `firstDigit` on, less `bias`.
    void readRow(int y, int firstDigit, std::span<std::uint8_t> values, std::uint8_t bias) const;
    /// The levels, into a grid of this size that has their rules.
    void read(Grid& grid, const Control& control) const;

    bool operator==(const BitPlanes& other) const;

private:
    /// Where the first block is aligned. Allocating it aligned would take as long as five steps of a small
    /// grid.
    std::size_t start() const {
        return (0 - reinterpret_cast<std::uintptr_t>(words_.data())) % sizeof(Block) / sizeof(Word);
    }
    std::span<const Word> allWords() const { return {words(0).data(), digits_ * planeWords_}; }

    Layout layout_;
    int digits_;
    std::size_t planeWords_;
    std::vector<Word> words_;
};

/// Levels are kept with a bias in four digits, so that a flash is the carry out of the top one. A lower
/// threshold adds as much to the bias, so the same carry serves.
inline constexpr int levelDigits = 4;
/// In sections the bias includes the next step's rise, so a cell that is about to flash holds 0.
constexpr std::uint8_t biasInSections(Rules rules) {
    return (1U << levelDigits) - rules.threshold;
}
inline std::uint8_t biasFor(Rules rules, Layout layout) {
    return biasInSections(rules) - int(layout.small());
}
/// What padding holds in sections: no level, and too low ever to flash. In a small grid it holds 0.
inline constexpr std::uint8_t paddingLevel = 4;

} // namespace glowgrid::octopus
