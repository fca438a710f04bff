#pragma once

#include "glowgrid/beam/lattice.h"

namespace glowgrid::beam {

/// The tiles from one spot to another in the same row or column, both included.
struct Stretch {
    Spot from;
    Spot to;
};

using PartId = std::uint32_t;

/// All that any entry can light, as parts that are lit whole or not at all. A lit part lights the parts
/// that it feeds; those always have lower numbers, so there are no loops.
struct Circuit {
    /// Where a part's stretches and feeds begin. They end where those of the next part begin.
    struct Start {
        std::uint32_t stretch;
        std::uint32_t feed;
    };

    Stack<Start> starts;
    Stack<Stretch> stretches;
    Stack<PartId> feeds;
    /// The part that each entry lights first, in entry order. Nothing feeds these.
    std::vector<PartId> leads;

    PartId partCount() const { return starts.size() - 1; }
    std::span<const Stretch> stretchesOf(PartId part) const {
        return stretches.between(starts[part].stretch, starts[part + 1].stretch);
    }
    std::span<const PartId> fedBy(PartId part) const {
        return feeds.between(starts[part].feed, starts[part + 1].feed);
    }
};

/// Reports progress from 0 to 1.
Circuit buildCircuit(const Grid& grid, const Control& control);

} // namespace glowgrid::beam
