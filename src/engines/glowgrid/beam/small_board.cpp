// Tiles are counted as bits, a row at a time. A lit stretch is one bit, at its start: an addition carries
// that east to the next optic, and a running mask carries it south.

#include "glowgrid/beam/small_board.h"

#include "glowgrid/beam/bits.h"

#include <utility>

namespace glowgrid::beam {

SmallBoard::SmallBoard(const Grid& grid) : size_(grid.size()) {
    if (grid.rules().edges == Edges::Open && std::max(size_.width, size_.height) <= longestSide) {
        build(grid);
    }
}

void SmallBoard::build(const Grid& grid) {
    // By tile: which of its four ends faces east, south, west and north.
    static constexpr std::array<std::array<unsigned, 4>, 5> facing{
        {{}, {0, 1, 2, 3}, {0, 2, 3, 1}, {0, blind, 1, blind + 1}, {blind, 0, blind + 1, 1}}};
    const auto [width, height] = size_;
    std::uint16_t* const links = &links_[0];
    unsigned next = 0;
    const auto link = [links](unsigned one, unsigned other) {
        links[one] = std::uint16_t(other);
        links[other] = std::uint16_t(one);
    };
    const auto addStop = [&](int x, int y) {
        places_[next / 4] = std::uint16_t((y + 1) * rowBits + x + 1);
        return std::exchange(next, next + 4);
    };
    const auto addEntry = [&](int ordinal, int x, int y) {
        return entries_[ordinal] = std::uint16_t(addStop(x, y) + blind + border);
    };

    std::array<unsigned, longestSide> above;
    for (int x = 0; x < width; ++x) {
        above[x] = addEntry(height + x, x, -1);
    }
    for (int y = 0; y < height; ++y) {
        if (next / 4 + 2 * width + 2 > mostStops) {
            return;
        }
        const Cell* const row = grid.row(y).data();
        const std::array optics{opticBits(grid, {0, y}), width > 64 ? opticBits(grid, {64, y}) : 0};
        optics_[0][y + 1] = optics[0] << 1U;
        optics_[1][y + 1] = optics[1] << 1U | optics[0] >> 63U;
        unsigned left = addEntry(y, -1, y);
        for (int word = 0; word < 2; ++word) {
            for (std::uint64_t rest = optics[word]; rest != 0; rest &= rest - 1) {
                const int x = 64 * word + std::countr_zero(rest);
                const auto [east, south, west, north] = facing[row[x]];
                const unsigned stop = addStop(x, y);
                link(std::exchange(left, stop + east), stop + west);
                link(std::exchange(above[x], stop + south), stop + north);
            }
        }
        link(left, addEntry(height + width + y, width, y));
    }
    for (int x = 0; x < width; ++x) {
        link(above[x], addEntry(2 * height + width + x, x, height));
    }
    stops_ = next / 4;
}

Count SmallBoard::shine(const Light& light, const Bits& lit, Bits* all) const {
    const auto& [across, down] = light.starts_;
    const auto lowBits = [](int count) {
        return count >= 64 ? ~std::uint64_t(0) : (std::uint64_t(1) << std::max(count, 0)) - 1;
    };
    const std::array inside{lowBits(size_.width + 1) - 1, lowBits(size_.width + 1 - 64)};
    const auto rows = std::size_t(size_.height);
    Bits columns{};
    std::array falling{down[0][0], down[1][0]};
    for (std::size_t row = 1; row <= rows; ++row) {
        for (std::size_t word = 0; word < 2; ++word) {
            columns[word][row] = falling[word] | down[word][row];
            falling[word] = (falling[word] & ~optics_[word][row]) | down[word][row];
        }
    }
    // No row depends on another here, so the compiler takes two or more at once. The sum is in four parts.
    std::uint64_t fresh = 0;
    for (std::size_t row = 1; row <= rows; ++row) {
        std::uint64_t carry = 0;
        std::uint64_t bytes = 0;
        for (std::size_t word = 0; word < 2; ++word) {
            const std::uint64_t empty = ~optics_[word][row];
            const std::uint64_t starts = across[word][row];
            const std::uint64_t crossed = (empty + (starts << 1U | carry)) ^ empty;
            carry = ((crossed & empty) | starts) >> 63U;
            const std::uint64_t tiles = (crossed | starts | columns[word][row]) & inside[word];
            bytes += countBitsByByte(tiles & ~lit[word][row]);
            columns[word][row] = tiles | lit[word][row];
        }
        fresh += (bytes + (bytes >> 8U)) & 0x00ff00ff00ff00ffU;
    }
    if (all != nullptr) {
        *all = columns;
    }
    return Count((fresh * 0x0001000100010001U) >> 48U);
}

} // namespace glowgrid::beam
