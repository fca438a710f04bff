#pragma once

#include "glowgrid/beam/circuit.h"
#include "glowgrid/core/pace.h"

namespace glowgrid::beam {

/// A set of the ways in which a beam can arrive at a stop.
class Arrivals {
public:
    constexpr Arrivals with(unsigned kind, Direction heading) const {
        Arrivals more;
        more.bits_ = bits_ | bit(kind, heading) | bit(kind, opposite(heading));
        return more;
    }
    constexpr bool has(unsigned kind, Direction heading) const { return (bits_ & bit(kind, heading)) != 0; }

private:
    static constexpr unsigned bit(unsigned kind, Direction heading) {
        return 1U << (4 * kind + unsigned(heading));
    }

    unsigned bits_ = 0;
};

inline constexpr Arrivals endingAWire = Arrivals()
                                            .with(Stop::edge, Direction::East)
                                            .with(Stop::edge, Direction::South)
                                            .with(unsigned(Tile::Horizontal), Direction::South)
                                            .with(unsigned(Tile::Vertical), Direction::East);
inline constexpr Arrivals endingALead = endingAWire.with(unsigned(Tile::Horizontal), Direction::East)
                                            .with(unsigned(Tile::Vertical), Direction::South);

/// How a beam ended.
struct Path {
    StopId end;
    Direction heading;
    bool atEdge;
};

/// Follows a beam: moves `tip`, the end of a stretch, along with it, and pushes a new stretch at each turn.
/// A lead ends just before any splitter. Half a wire goes through those that it meets end on, and gives them
/// the label of `start`.
template <bool onWire, typename Lattice>
inline Path followBeam(Lattice& lattice, StopId start, Direction heading, Spot* tip,
                       Stack<Stretch>& stretches, const Control& control) {
    // Two bits for each kind of stop: those of the heading that it flips.
    constexpr unsigned turns = 3U << 2 * unsigned(Tile::Slash) | 1U << 2 * unsigned(Tile::Backslash);
    constexpr Arrivals ending = onWire ? endingAWire : endingALead;
    const std::uint32_t label = lattice[start].label;
    const Direction first = heading;
    Pace pace;
    for (StopId at = start;;) {
        at = lattice.next(at, heading);
        Stop& stop = lattice[at];
        const unsigned kind = stop.kind;
        if (ending.has(kind, heading) || (onWire && at == start && heading == first)) {
            *tip = kind == Stop::edge ? lattice.spot(at) : lattice.innerSpot(at).before(heading);
            return {at, heading, kind == Stop::edge};
        }
        if constexpr (onWire) {
            stop = {kind, label}; // Read only for a splitter.
        }
        const Spot here = *tip = lattice.innerSpot(at);
        const unsigned turn = turns >> 2 * kind & 3U;
        Stretch& next = stretches.pushIf(turn != 0, {here, here});
        tip = turn != 0 ? &next.to : tip;
        heading = Direction(unsigned(heading) ^ turn);
        if (pace.due()) {
            control.check();
        }
    }
}

} // namespace glowgrid::beam
