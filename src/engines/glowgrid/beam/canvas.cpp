// A word holds a block of 8×8 tiles, so that a stretch takes eight tiles a move whichever way it runs. A
// layer saves each block once, on first touching it; the saved blocks give both its count and its undoing.

#include "glowgrid/beam/canvas.h"

#include "glowgrid/beam/bits.h"

namespace glowgrid::beam {
namespace {

constexpr unsigned blockSide = 8;
constexpr std::uint64_t wholeBlock = ~std::uint64_t(0);
constexpr std::uint64_t firstRow = 0xff;
constexpr std::uint64_t firstColumn = 0x0101010101010101;

std::uint32_t blocksFor(int tiles) {
    return (unsigned(tiles) + blockSide - 1) / blockSide;
}

} // namespace

Canvas::Canvas(Size size)
    : blocksPerRow_(blocksFor(size.width)), blocks_(blocksPerRow_ * blocksFor(size.height)),
      saved_(2 * blocks_.size()) {}

void Canvas::paint(std::span<const Stretch> stretches, const Control& control) {
    Block* const blocks = blocks_.data();
    Saved* saved = saved_.data() + savedCount_;
    const std::uint32_t layer = layer_;
    const std::uint32_t blocksPerRow = blocksPerRow_;
    const auto light = [&](std::uint32_t index, std::uint64_t tiles) {
        const Block before = blocks[index];
        *saved = {before.tiles, index};
        saved += int(before.layer != layer);
        blocks[index] = {before.tiles | tiles, layer};
    };
    for (const auto [from, to] : stretches) {
        const Spot start = std::min(from, to);
        const Spot end = std::max(from, to);
        const unsigned left = start.x();
        const unsigned top = start.y();
        const unsigned right = end.x();
        const unsigned bottom = end.y();
        const bool upright = left == right;
        const std::array lines{firstRow << (top % blockSide * blockSide), firstColumn << (left % blockSide)};
        const std::uint64_t line = lines[int(upright)];
        const std::uint32_t stride = 1 + unsigned(upright) * (blocksPerRow - 1);

        std::uint32_t index = top / blockSide * blocksPerRow + left / blockSide;
        const std::uint32_t last = bottom / blockSide * blocksPerRow + right / blockSide;
        std::uint64_t tiles = line & (wholeBlock << (top % blockSide * blockSide + left % blockSide));
        for (; index != last; index += stride, tiles = line) {
            light(index, tiles);
        }
        light(last, tiles & (wholeBlock >> (63 - bottom % blockSide * blockSide - right % blockSide)));
        if (pace_.due()) {
            control.check();
        }
    }
    savedCount_ = std::size_t(saved - saved_.data());
}

Canvas::Mark Canvas::seal() {
    for (; sealed_.saved < savedCount_; ++sealed_.saved) {
        const Saved& before = saved_[sealed_.saved];
        sealed_.lit += countBits(blocks_[before.block].tiles ^ before.tiles);
    }
    ++layer_;
    if (saved_.size() <= savedCount_ + blocks_.size()) {
        saved_.resize(savedCount_ + 2 * blocks_.size());
    }
    return sealed_;
}

void Canvas::restore(Mark mark) {
    while (savedCount_ > mark.saved) {
        const Saved& before = saved_[--savedCount_];
        blocks_[before.block].tiles = before.tiles;
    }
    sealed_ = mark;
}

} // namespace glowgrid::beam
