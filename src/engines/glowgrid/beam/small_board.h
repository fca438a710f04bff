#pragma once

#include "glowgrid/beam/stack.h"
#include "glowgrid/beam/trace.h"

namespace glowgrid::beam {

/// The optics and entries of a grid of about a real input's size, linked so that a beam gets from one of
/// these *stops* to the next by a single load from the fastest cache.
class SmallBoard {
public:
    /// With its border, a row is two words of bits.
    static constexpr int longestSide = 126;
    static constexpr unsigned rowBits = 128;
    static constexpr unsigned mostStops = 4096;

    /// A side of a stop. A beam that comes in by an even one leaves by the next, and the other way round.
    using End = unsigned;
    /// These are added to the ends that a beam does not pass: a splitter's flat sides, and an entry.
    static constexpr End blind = 4 * mostStops;
    static constexpr End border = 2;

    /// A tile's bit, counting the border.
    using Place = unsigned;
    /// By word, and then by row.
    using Bits = std::array<std::array<std::uint64_t, longestSide + 2>, 2>;

    /// Lit stretches, each as the bit of its west or north end.
    class Light {
    public:
        void add(Place one, Place other) {
            const Place start = std::min(one, other);
            starts_[int((one ^ other) >= rowBits)][start / 64 % 2][start / rowBits] |= std::uint64_t(1)
                                                                                       << (start % 64);
        }

    private:
        friend SmallBoard;
        std::array<Bits, 2> starts_{};
    };

    explicit SmallBoard(const Grid& grid);
    /// False for a grid that is too large or too crowded, or whose edges wrap. Nothing else may then be
    /// asked.
    bool holdsGrid() const { return stops_ != 0; }

    unsigned stopCount() const { return stops_; }
    static unsigned stopOf(End end) { return end / 4 % mostStops; }
    End entry(int ordinal) const { return entries_[ordinal]; }
    /// Where a beam arrives that leaves by `end`.
    End facing(End end) const { return links_[end]; }
    Place placeOf(End end) const { return places_[stopOf(end)]; }

    /// How many tiles of `light` are not in `lit`. If there is an `all`, it gets the tiles of both.
    Count shine(const Light& light, const Bits& lit, Bits* all) const;

private:
    void build(const Grid& grid);

    Size size_;
    unsigned stops_ = 0;
    Stack<std::uint16_t> links_{2 * blind};
    std::array<std::uint16_t, mostStops> places_;
    std::array<std::uint16_t, 4 * longestSide> entries_;
    Bits optics_;
};

} // namespace glowgrid::beam
