#pragma once

#include "glowgrid/octopus/bit_planes.h"

namespace glowgrid::octopus {

/// From `first` up to, but without, `end`.
struct Rows {
    int first = 0;
    int end = 0;
};

/// A step in progress: who has flashed so far, and where more may follow.
class Flashes {
public:
    /// A bit for each block of a row.
    using BlockSet = std::uint32_t;
    static_assert(maxSide <= 32 * blockWords * wordBits);

    Flashes(Layout layout, Rules rules)
        : size_(layout.size()), rules_(rules), rowBlocks_(layout.blocksPerRow() + 1),
          blocks_((layout.size().height + 2) * rowBlocks_ + 1), unsettled_(layout.size().height + 2) {}

    /// Dark blocks and rows lie all round, so every cell has eight neighbours to read.
    Word* row(int y) { return reinterpret_cast<Word*>(blocks_.data() + (y + 1) * rowBlocks_ + 1); }
    std::ptrdiff_t rowWords() const { return rowBlocks_ * blockWords; }
    /// By row, from -1 to the height.
    BlockSet* unsettled() { return unsettled_.data() + 1; }
    Rules rules() const { return rules_; }

    /// For edges that wrap: copies the flashes on each edge into the dark border beyond the opposite one.
    /// False if that changed nothing, else the blocks beside the changes are unsettled.
    bool wrapRound();
    /// Makes the border dark again.
    void unwrap();

private:
    Size size_;
    Rules rules_;
    std::ptrdiff_t rowBlocks_;
    std::vector<Block> blocks_;
    std::vector<BlockSet> unsettled_;
};

// The three phases of a step in the layout of whole blocks.

/// Marks the cells that the rise alone makes flash, and every block as unsettled.
void ignite(const BitPlanes& levels, Flashes& flashes, Rows rows);
/// Spreads flashes until `rows` are settled or `stop` is triggered. It reads the flashes of one more row on
/// each side, and may mark those rows as unsettled.
void spread(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop);
/// Once all rows are settled, writes the new levels; returns how many flashed.
std::uint32_t discharge(BitPlanes& levels, Flashes& flashes, Rows rows);

} // namespace glowgrid::octopus
