#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/trace.h"
#include "glowgrid/core/pace.h"

namespace glowgrid::beam {

/// A set of lit tiles, painted in layers that can be taken off again, the newest first.
class Canvas {
public:
    /// The state between two layers.
    struct Mark {
        std::size_t saved = 0;
        Count lit = 0;
    };

    explicit Canvas(Size size);

    void paint(std::span<const Stretch> stretches, const Control& control);
    /// Ends the layer that is being painted.
    Mark seal();
    void restore(Mark mark);

private:
    struct Block {
        std::uint64_t tiles = 0;
        /// The last layer that painted here.
        std::uint32_t layer = 0;
    };
    struct Saved {
        std::uint64_t tiles;
        std::uint32_t block;
    };

    std::uint32_t blocksPerRow_;
    std::vector<Block> blocks_;
    /// Each block as it was before each layer that touched it. Only the first savedCount_ are in use.
    std::vector<Saved> saved_;
    std::size_t savedCount_ = 0;
    Mark sealed_;
    std::uint32_t layer_ = 1;
    Pace pace_;
};

} // namespace glowgrid::beam
