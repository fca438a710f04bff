#pragma once

#include "glowgrid/octopus/bit_planes.h"

namespace glowgrid::octopus {

/// Up to 64×64 blocks in a step: who has flashed so far, and where more may follow. Its *border* holds copies
/// of the flashes around it, so chunks can be worked on side by side.
class Chunk {
public:
    /// A bit for each column.
    using Columns = Word;

    /// `area` lies within one strip.
    Chunk(Layout layout, Rect area)
        : area_(area), firstBlock_(layout.blockAt(area.origin())),
          flashes_(Size{area.width + 2, area.height + 2}.area()), unsettled_(area.height + 2) {}

    Rect area() const { return area_; }
    /// Where a row starts in a plane of the levels.
    std::size_t firstWord(int y) const { return (firstBlock_ + y * area_.width) * blockWords; }
    Columns allColumns() const { return ~Word(0) >> (wordBits - area_.width); }

    /// From -1 to the width and to the height.
    Word* flashes(Point at) {
        return reinterpret_cast<Word*>(flashes_.data()) + (at.y + 1) * rowWords() + (at.x + 1) * blockWords;
    }
    std::ptrdiff_t rowWords() const { return (area_.width + 2) * blockWords; }

    /// The blocks that may gain flashes. Marks on the border are allowed, and mean nothing.
    Columns& unsettled(int y) { return unsettled_[y + 1]; }
    /// Marks the neighbours of blocks that have gained flashes.
    void unsettleAround(Point at) { unsettle(at.y, Columns(1) << std::clamp(at.x, 0, area_.width - 1)); }
    void unsettle(int y, Columns gained) {
        for (int row = std::max(y - 1, 0); row <= std::min(y + 1, area_.height); ++row) {
            unsettled(row) |= gained << 1U | gained | gained >> 1U;
        }
        settled = false;
    }

    void beginStep() {
        std::fill_n(flashes({-1, -1}), rowWords(), 0);
        std::fill_n(flashes({-1, area_.height}), rowWords(), 0);
        // The end of one row's border adjoins the start of the next.
        for (int y = -1; y < area_.height; ++y) {
            std::fill_n(flashes({area_.width, y}), 2 * blockWords, 0);
        }
        passes = 0;
        settled = false;
    }

    /// By row and column, with this one in the middle. Beyond a section's last chunk lies the first of the
    /// next.
    std::array<std::array<Chunk*, 3>, 3> around{};
    /// In this step so far.
    std::uint64_t passes = 0;
    bool settled = false;

private:
    Rect area_;
    std::size_t firstBlock_;
    std::vector<Block> flashes_;
    std::vector<Columns> unsettled_;
};

} // namespace glowgrid::octopus
