// A row of the grid passes through 16 sections, and so takes 16 bits from each of a row of blocks. Between
// those bits and a byte a cell lies the transposing of a matrix, in loops that compilers vectorise.

#include "glowgrid/octopus/bit_planes.h"

#include "glowgrid/core/both_halves.h"
#include "glowgrid/core/memory.h"

#include <bit>
#include <cstring>
#include <utility>

namespace glowgrid::octopus {
namespace {

static_assert(std::endian::native == std::endian::little);

/// A bit for each section that a row passes through.
using RowBits = std::uint16_t;
constexpr int sectionsAcross = Layout::sectionsAcross;
constexpr int widestSection = (maxSide + 1) / sectionsAcross + 1;
constexpr int digitsAtOnce = BitPlanes::digitsAtOnce;
constexpr int lowDigits = (1 << digitsAtOnce) - 1;
using Row = std::array<std::array<RowBits, widestSection>, digitsAtOnce>;

/// From a digit in each array to whole numbers, and back. The number for section 4i + j is then in the i-th
/// four bits of array j.
void transpose(Row& row, int width) {
    const auto exchange = [](RowBits& a, RowBits& b, int by, RowBits where) {
        const RowBits unlike = (RowBits(a >> by) ^ b) & where;
        a ^= unlike << by;
        b ^= unlike;
    };
    for (int x = 0; x < width; ++x) {
        exchange(row[0][x], row[1][x], 1, 0x5555);
        exchange(row[2][x], row[3][x], 1, 0x5555);
        exchange(row[0][x], row[2][x], 2, 0x3333);
        exchange(row[1][x], row[3][x], 2, 0x3333);
    }
}

/// Calls `visit(bits, byte)` with each item of `row`, and its place in a plane. `y` counts the margin.
template <typename Visit>
void forEachBlock(Layout layout, int y, std::span<RowBits> row, Visit visit) {
    const auto [width, height] = layout.section();
    for (int left = 0; left < width; left += Layout::stripWidth) {
        std::size_t byte = layout.blockAt({left, y % height}) * sizeof(Block) + y / height * sizeof(RowBits);
        for (RowBits& bits : row.subspan(left, std::min(Layout::stripWidth, width - left))) {
            visit(bits, std::exchange(byte, byte + sizeof(Block)));
        }
    }
}

/// Calls `visit(bits, shift, value)` with each of a row's values, and its place in a transposed Row.
template <typename Value, typename Visit>
void forEachCell(Layout layout, Row& row, std::span<Value> values, Visit visit) {
    const int width = layout.section().width;
    for (int section = 0; section < sectionsAcross; ++section) {
        const int left = section * width - layout.margin();
        const int end = std::min(width, int(values.size()) - left);
        for (int x = std::max(0, -left); x < end; ++x) {
            visit(row[section % digitsAtOnce][x], section / digitsAtOnce * digitsAtOnce, values[left + x]);
        }
    }
}

/// Calls `work(y)` for every row of the sections, with those that share blocks one after the other.
template <typename Work>
void forEachRow(Layout layout, const Control& control, Work work) {
    const auto [width, height] = layout.section();
    forEachRowInHalves({width * sectionsAcross * sectionsAcross, height}, control,
                       [&, height = height](int first) {
                           for (int y = first; y < height * sectionsAcross; y += height) {
                               work(y);
                           }
                       });
}

/// The bit at which a row of a small grid starts in its word.
int startOfSmallRow(Size size, int y) {
    return y / 2 * (size.width + 1);
}

void writeSmall(BitPlanes& planes, const Grid& grid) {
    // Each digit of a level in a quarter of a word, so that one addition places them all.
    constexpr int quarter = wordBits / levelDigits;
    std::array<Word, 1 << levelDigits> spread{};
    for (Cell level = 0; level <= Rules().threshold; ++level) {
        const Word biased = std::min(level, grid.rules().threshold) + biasFor(grid.rules(), planes.layout());
        spread[level] = biased * 0x2000'4000'8001U & 0x0001'0001'0001'0001U;
    }
    Word* const words = planes.words(0).data();
    const Size size = grid.size();
    for (int y = 0; y < size.height; ++y) {
        for (int left = 0; left < size.width; left += quarter) {
            Word digits = 0;
            for (int x = std::min(left + quarter, size.width) - 1; x >= left; --x) {
                digits = 2 * digits + spread[grid[{x, y}] & lowDigits];
            }
            for (int digit = 0; digit < levelDigits; ++digit) {
                words[digit * blockWords + y % 2] |= Word(std::uint16_t(digits >> digit * quarter))
                                                     << (startOfSmallRow(size, y) + left);
            }
        }
    }
}

/// `y` counts the margin.
void writeRow(BitPlanes& planes, const Grid& grid, int y) {
    const Layout layout = planes.layout();
    Row row;
    for (auto& numbers : row) {
        std::fill_n(numbers.begin(), layout.section().width, paddingLevel * 0x1111);
    }
    if (const int own = y - layout.margin(); grid.contains({0, own})) {
        const Cell most = grid.rules().threshold;
        const std::uint8_t bias = biasFor(grid.rules(), layout);
        forEachCell(layout, row, grid.row(own), [=](RowBits& bits, int shift, Cell level) {
            bits ^=
                RowBits(((std::min(level, most) + bias) & lowDigits) ^ paddingLevel) * RowBits(1 << shift);
        });
    }
    transpose(row, layout.section().width);
    for (int digit = 0; digit < levelDigits; ++digit) {
        std::byte* const plane = std::as_writable_bytes(planes.words(digit)).data();
        forEachBlock(layout, y, row[digit], [plane](RowBits bits, std::size_t byte) {
            std::memcpy(plane + byte, &bits, sizeof bits);
        });
    }
}

} // namespace

BitPlanes::BitPlanes(Layout layout, int digits)
    : layout_(layout), digits_(digits), planeWords_(layout.blocks() * blockWords),
      words_(blankVector<Word>(digits * planeWords_ + blockWords - 1, {})) {}

BitPlanes::BitPlanes(const Grid& grid, const Control& control)
    : BitPlanes(Layout(grid.size(), grid.rules().edges), levelDigits) {
    if (layout_.small()) {
        writeSmall(*this, grid);
    } else {
        forEachRow(layout_, control, [&](int y) { writeRow(*this, grid, y); });
    }
}

BitPlanes::BitPlanes(const BitPlanes& other) : BitPlanes(other.layout_, other.digits_) {
    std::ranges::copy(other.allWords(), words(0).data());
}

BitPlanes& BitPlanes::operator=(const BitPlanes& other) {
    if (layout_ != other.layout_ || words_.size() != other.words_.size()) {
        *this = BitPlanes(other);
    } else if (this != &other) {
        std::ranges::copy(other.allWords(), words(0).data());
    }
    return *this;
}

void BitPlanes::addDigit() {
    BitPlanes wider(layout_, digits_ + 1);
    std::ranges::copy(allWords(), wider.words(0).data());
    *this = std::move(wider);
}

void BitPlanes::readRow(int y, int firstDigit, std::span<std::uint8_t> values, std::uint8_t bias) const {
    const int digits = std::min(digits_ - firstDigit, digitsAtOnce);
    if (layout_.small()) {
        std::array<Word, digitsAtOnce> bits{};
        for (int digit = 0; digit < digits; ++digit) {
            bits[digit] = words(firstDigit + digit)[y % 2] >> startOfSmallRow(layout_.size(), y);
        }
        for (std::size_t x = 0; x < values.size(); ++x) {
            const auto digit = [&](unsigned which) { return (bits[which] >> x & 1U) << which; };
            values[x] = std::uint8_t(digit(0) + digit(1) + digit(2) + digit(3) - bias);
        }
        return;
    }
    Row row;
    for (int digit = 0; digit < digits; ++digit) {
        const std::byte* const plane = std::as_bytes(words(firstDigit + digit)).data();
        forEachBlock(layout_, y + layout_.margin(), row[digit], [plane](RowBits& bits, std::size_t byte) {
            std::memcpy(&bits, plane + byte, sizeof bits);
        });
    }
    for (int digit = digits; digit < digitsAtOnce; ++digit) {
        std::fill_n(row[digit].begin(), layout_.section().width, 0);
    }
    transpose(row, layout_.section().width);
    forEachCell(layout_, row, values, [bias](RowBits bits, int shift, std::uint8_t& value) {
        value = std::uint8_t(RowBits(bits >> (shift & 15)) - bias) & lowDigits;
    });
}

void BitPlanes::read(Grid& grid, const Control& control) const {
    forEachRow(layout_, control, [&](int y) {
        if (const int own = y - layout_.margin(); grid.contains({0, own})) {
            readRow(own, 0, grid.row(own), biasFor(grid.rules(), layout_));
        }
    });
}

bool BitPlanes::operator==(const BitPlanes& other) const {
    return layout_ == other.layout_ && digits_ == other.digits_ &&
           std::memcmp(words(0).data(), other.words(0).data(), allWords().size_bytes()) == 0;
}

} // namespace glowgrid::octopus
