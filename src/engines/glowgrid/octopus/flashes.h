#pragma once

#include "glowgrid/octopus/bit_planes.h"

#include <memory>

namespace glowgrid::octopus {

/// From `first` up to, but without, `end`.
struct Rows {
    int first = 0;
    int end = 0;
};

/// A step in progress in the layout of whole blocks: who has flashed so far, and where more may follow.
class Flashes {
public:
    /// A bit for each block of a row.
    using BlockSet = std::uint32_t;
    static_assert(maxSide <= 32 * blockWords * wordBits);

    /// A word, by its distance from the start of row 0: here, and in a plane of the levels.
    struct Spot {
        std::int32_t flash;
        std::int32_t level;

        friend Spot operator+(Spot a, Spot b) { return {a.flash + b.flash, a.level + b.level}; }
        friend Spot operator*(Spot spot, int times) { return {spot.flash * times, spot.level * times}; }
    };

    Flashes(Layout layout, Rules rules);

    Rules rules() const { return rules_; }
    /// Dark blocks and rows lie all round, so every cell has eight neighbours to read.
    Word* row(int y) { return reinterpret_cast<Word*>(blocks_.data() + (y + 1) * rowBlocks_ + 1); }
    std::ptrdiff_t rowWords() const { return rowBlocks_ * blockWords; }

    /// By row, the blocks that settleRest() is to look at.
    std::span<BlockSet> unsettled() { return unsettled_; }
    /// Room for two lists of the spots from row `y` on.
    Spot* list(int which, int y) { return &lists_[(which * size_.height + y) * rowWords()]; }
    /// By Spot::flash, 1 for what is on a list already or, like the border, must never be.
    std::uint8_t* listed() { return &listed_[rowWords() + blockWords]; }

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
    std::unique_ptr<Spot[]> lists_;
    std::vector<std::uint8_t> listed_;
};

} // namespace glowgrid::octopus
