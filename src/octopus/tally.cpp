#include "glowgrid/octopus/tally.h"

namespace glowgrid::octopus {

void Tally::makeRoom() {
    if (topDigitUsed_) {
        counts_.addDigit();
        topDigitUsed_ = false;
    }
}

void Tally::add(const Field& field) noexcept {
    const BitPlanes& levels = field.planes();
    const std::size_t blocks = levels.layout().blocks();
    for (std::size_t block = 0; block < blocks; ++block) {
        // Level 0 is kept as 0110, and no other level or padding is 0x10.
        Block carry;
        for (int i = 0; i < blockWords; ++i) {
            carry.words[i] = levels.plane(1)[block].words[i] &
                             ~(levels.plane(0)[block].words[i] | levels.plane(3)[block].words[i]);
        }
        int digit = 0;
        for (Word any = 1; any != 0; ++digit) {
            Block& count = counts_.plane(digit)[block];
            const Block before = count;
            any = 0;
            for (int i = 0; i < blockWords; ++i) {
                count.words[i] = before.words[i] ^ carry.words[i];
                any |= carry.words[i] &= before.words[i];
            }
        }
        if (digit == counts_.digits()) {
            topDigitUsed_ = topDigitUsed_ || counts_.plane(digit - 1)[block] != Block{};
        }
    }
}

void Tally::addTo(Plane<std::uint64_t>& counts, std::uint64_t times, const Control& control) const {
    std::vector<std::uint8_t> bytes(counts.width());
    for (int y = 0; y < counts.height(); ++y) {
        control.check();
        const auto row = counts.row(y);
        for (int digit = 0; digit < counts_.digits(); digit += BitPlanes::digitsPerByte) {
            counts_.readRow(y, digit, bytes, 0);
            std::ranges::transform(row, bytes, row.begin(),
                                   [weight = times << digit](std::uint64_t count, std::uint8_t byte) {
                                       return count + weight * byte;
                                   });
        }
    }
}

} // namespace glowgrid::octopus
