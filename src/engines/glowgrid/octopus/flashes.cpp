#include "glowgrid/octopus/flashes.h"

namespace glowgrid::octopus {

Flashes::Flashes(Layout layout, Rules rules)
    : size_(layout.size()), rules_(rules), rowBlocks_(layout.blocksPerRow() + 1),
      blocks_((size_.height + 2) * rowBlocks_ + 1), unsettled_(size_.height),
      lists_(std::make_unique_for_overwrite<Spot[]>(2 * size_.height * rowWords())),
      listed_(blocks_.size() * blockWords, 1) {}

bool Flashes::wrapRound() {
    bool changed = false;
    const auto copy = [&](Word& border, Word flashes, int y, BlockSet blocks) {
        if (border != flashes) {
            border = flashes;
            changed = true;
            for (int other = std::max(y - 1, 0); other <= std::min(y + 1, size_.height - 1); ++other) {
                unsettled_[other] |= blocks;
            }
        }
    };
    const int last = size_.width - 1;
    const BlockSet lastBlock = BlockSet(1) << (last / wordBits / blockWords);
    for (int y = 0; y < size_.height; ++y) {
        Word* const words = row(y);
        copy(words[-1], words[last / wordBits] >> (last % wordBits) << (wordBits - 1), y, 1);
        Word& beyond = words[size_.width / wordBits];
        const int bit = size_.width % wordBits;
        copy(beyond, (beyond & ~(Word(1) << bit)) | (words[0] & 1U) << bit, y, lastBlock);
    }
    const BlockSet all = lastBlock | (lastBlock - 1);
    for (int word = -1; word <= size_.width / wordBits; ++word) {
        copy(row(-1)[word], row(size_.height - 1)[word], -1, all);
        copy(row(size_.height)[word], row(0)[word], size_.height, all);
    }
    return changed;
}

void Flashes::unwrap() {
    for (int y = -1; y <= size_.height; ++y) {
        row(y)[-1] = row(y)[size_.width / wordBits] = 0;
    }
    std::fill_n(row(-1), size_.width / wordBits, 0);
    std::fill_n(row(size_.height), size_.width / wordBits, 0);
}

} // namespace glowgrid::octopus
