#include "glowgrid/octopus/tally.h"

#include <numeric>

namespace glowgrid::octopus {

void Tally::makeRoom() {
    if (topDigitUsed_) {
        counts_.addDigit();
        topDigitUsed_ = false;
    }
}

void Tally::add(const Field& field) noexcept {
    // A few blocks at a time go through every digit, which is quicker than guessing where their carries end.
    constexpr std::size_t wordsAtOnce = 128;
    const std::size_t words = counts_.words(0).size();
    for (std::size_t first = 0; first < words; first += wordsAtOnce) {
        const std::size_t length = std::min(wordsAtOnce, words - first);
        const auto run = [=](auto& planes, int digit) { return planes.words(digit).subspan(first, length); };
        // Level 0 is kept as the bias, which padding never equals.
        std::array<Word, wordsAtOnce> carries;
        std::fill_n(carries.begin(), length, ~Word(0));
        for (int digit = 0; digit < levelDigits; ++digit) {
            const auto level = run(field.planes(), digit);
            const Word unlike = (biasFor(field.rules(), counts_.layout()) >> digit & 1U) != 0 ? 0 : ~Word(0);
            for (std::size_t i = 0; i < length; ++i) {
                carries[i] &= level[i] ^ unlike;
            }
        }
        for (int digit = 0; digit < counts_.digits(); ++digit) {
            const auto count = run(counts_, digit);
            for (std::size_t i = 0; i < length; ++i) {
                const Word before = count[i];
                count[i] = before ^ carries[i];
                carries[i] &= before;
            }
        }
        const auto top = run(counts_, counts_.digits() - 1);
        topDigitUsed_ = topDigitUsed_ || std::reduce(top.begin(), top.end(), Word(0), std::bit_or()) != 0;
    }
}

void Tally::addTo(Plane<std::uint64_t>& counts, std::uint64_t times, const Control& control) const {
    std::vector<std::uint8_t> bytes(counts.width());
    for (int y = 0; y < counts.height(); ++y) {
        control.report(double(y) / counts.height());
        const auto row = counts.row(y);
        for (int digit = 0; digit < counts_.digits(); digit += BitPlanes::digitsAtOnce) {
            counts_.readRow(y, digit, bytes, 0);
            std::ranges::transform(row, bytes, row.begin(),
                                   [weight = times << digit](std::uint64_t count, std::uint8_t byte) {
                                       return count + weight * byte;
                                   });
        }
    }
}

} // namespace glowgrid::octopus
