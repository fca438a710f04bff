#pragma once

#include "glowgrid/beam/lattice.h"

namespace glowgrid::beam {

/// The tiles from one spot to another in the same row or column, both included.
struct Stretch {
    Spot from;
    Spot to;
};

using PartId = std::uint32_t;

/// Tiles that are lit all together or not at all.
struct Part {
    std::uint32_t firstStretch;
    std::uint32_t endStretch;
    std::uint32_t firstFeed;
    std::uint32_t endFeed;
};

/// All that any entry can light. A lit part lights the parts that it feeds; those always have lower numbers,
/// so there are no loops. A tile lies on two parts at most.
struct Circuit {
    Size size;
    Stack<Part> parts;
    Stack<Stretch> stretches;
    Stack<PartId> feeds;
    /// The part that each entry lights first, in entry order.
    std::vector<PartId> leads;
    /// The part that lights the largest set of wires which all light each other.
    PartId hub = 0;

    std::span<const Stretch> stretchesOf(PartId part) const {
        return stretches.between(parts[part].firstStretch, parts[part].endStretch);
    }
    std::span<const PartId> fedBy(PartId part) const {
        return feeds.between(parts[part].firstFeed, parts[part].endFeed);
    }
};

/// Reports progress from 0 to 1.
Circuit buildCircuit(const Grid& grid, const Control& control);

} // namespace glowgrid::beam
