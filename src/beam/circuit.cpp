// A splitter that is hit on its flat side lights its *wire*: the path that leaves both its ends and runs
// through mirrors and end-on splitters until it meets the border, the flat side of a splitter, or itself.
// Every splitter on a wire lights all of that wire, and a wire lights at most two more. Wires that light
// each other in a loop are lit together, so each strongly connected set of them becomes one part.
//
// The sets are found by the path-based depth-first search, which walks each wire once, on first meeting it.
// What the unfinished wires have gathered lies on stacks, where a set's share is on top when it is finished.

#include "glowgrid/beam/circuit.h"

#include "glowgrid/core/pace.h"

namespace glowgrid::beam {
namespace {

/// From 1, in order of discovery. A splitter's label is its wire, or 0 if that is yet to be walked.
using WireId = std::uint32_t;

constexpr PartId unfinished = ~PartId(0);

/// A set of the ways in which a beam can arrive at a stop.
class Arrivals {
public:
    constexpr Arrivals with(Tile tile, Direction heading) const {
        Arrivals more;
        more.bits_ = bits_ | bit(tile, heading) | bit(tile, opposite(heading));
        return more;
    }
    constexpr bool has(Tile tile, Direction heading) const { return (bits_ & bit(tile, heading)) != 0; }

private:
    static constexpr unsigned bit(Tile tile, Direction heading) {
        return 1U << (4 * unsigned(tile) + unsigned(heading));
    }

    unsigned bits_ = 0;
};

constexpr Arrivals endingAWire = Arrivals()
                                     .with(Tile::Empty, Direction::East)
                                     .with(Tile::Empty, Direction::South)
                                     .with(Tile::Horizontal, Direction::South)
                                     .with(Tile::Vertical, Direction::East);
// An entry that meets a splitter end-on has come along that splitter's wire, so it lights all of it too.
constexpr Arrivals endingALead =
    endingAWire.with(Tile::Horizontal, Direction::East).with(Tile::Vertical, Direction::South);

/// The heading after a mirror or an end-on splitter.
Direction passed(Tile tile, Direction heading) {
    static constexpr std::array<std::uint8_t, 5> turns{0, 3, 1, 0, 0};
    return Direction(unsigned(heading) ^ turns[std::size_t(tile)]);
}

class CircuitBuilder {
public:
    // There are fewer wires than stops and under two stretches a stop, each on one wire and on two leads.
    CircuitBuilder(const Grid& grid, const Control& control)
        : control_(control), size_(grid.size()), lattice_(grid, control), room_(lattice_.stopCount() + 1),
          circuit_{Stack<Circuit::Start>(room_), Stack<Stretch>(4 * room_), Stack<PartId>(2 * room_), {}},
          partOfWire_(room_), wires_(room_), stretches_(2 * room_), feeds_(2 * room_), hits_(2 * room_),
          roots_(room_) {
        circuit_.starts.push({0, 0});
        partOfWire_.push(unfinished);
    }

    Circuit build() && {
        circuit_.leads.reserve(entryCount(size_));
        for (const Side side : {Side::Left, Side::Top, Side::Right, Side::Bottom}) {
            for (int index = 0; index < sideLength(side, size_); ++index) {
                addLead(lattice_.edge(int(circuit_.leads.size())), Entry{side}.heading());
            }
        }
        return std::move(circuit_);
    }

private:
    /// The first wire of an unfinished set, with the heights that the stacks had before it.
    struct Root {
        WireId wire;
        std::uint32_t wires;
        std::uint32_t stretches;
        std::uint32_t feeds;
        std::uint32_t hits;
    };

    void addLead(StopId edge, Direction heading) {
        const Root root = rootFor(0);
        const StopId end = walk<false>(edge, heading, 0);
        if (lattice_[end].tile() != Tile::Empty) {
            search(end);
        }
        circuit_.leads.push_back(finishPart(root));
    }

    /// Finishes all that `splitter` lights, and leaves its part on feeds_.
    void search(StopId splitter) {
        follow(splitter);
        while (!roots_.empty()) {
            if (hits_.size() > roots_.top().hits) {
                follow(hits_.pop());
            } else {
                feeds_.push(finishPart(roots_.pop()));
            }
        }
    }

    void follow(StopId splitter) {
        const WireId wire = lattice_[splitter].label;
        if (wire == 0) {
            addWire(splitter);
        } else if (partOfWire_[wire] != unfinished) {
            feeds_.push(partOfWire_[wire]);
        } else {
            // A loop: every set begun since that wire's is one with it.
            while (roots_.top().wire > wire) {
                roots_.pop();
            }
        }
    }

    void addWire(StopId splitter) {
        const WireId wire = partOfWire_.size();
        roots_.push(rootFor(wire));
        partOfWire_.push(unfinished);
        wires_.push(wire);
        lattice_[splitter].label = wire;
        const auto along = lattice_[splitter].tile() == Tile::Horizontal ? Direction::East : Direction::South;
        for (const Direction heading : {along, opposite(along)}) {
            const StopId end = walk<true>(splitter, heading, wire);
            if (end == ring) {
                break;
            }
            hits_.pushIf(lattice_[end].tile() != Tile::Empty, end);
        }
    }

    /// Gathers the stretches of a lead or of half a wire. Returns the stop at which it ends, or `ring`.
    template <bool onWire>
    StopId walk(StopId start, Direction heading, WireId wire) {
        constexpr Arrivals ending = onWire ? endingAWire : endingALead;
        Spot from = lattice_[start].spot;
        for (StopId at = start;;) {
            at = lattice_.next(at, heading);
            Stop& stop = lattice_[at];
            stretches_.push({from, stop.spot});
            report();
            if (ending.has(stop.tile(), heading)) {
                return at;
            }
            if constexpr (onWire) {
                if (at == start) {
                    return ring;
                }
                stop.label = wire; // Never read for a mirror.
            }
            from = stop.spot;
            heading = passed(stop.tile(), heading);
        }
    }

    Root rootFor(WireId wire) const {
        return {wire, wires_.size(), stretches_.size(), feeds_.size(), hits_.size()};
    }

    PartId finishPart(const Root& root) {
        const PartId part = circuit_.partCount();
        drain(wires_, root.wires, [&](WireId wire) { partOfWire_[wire] = part; });
        drain(stretches_, root.stretches, [&](Stretch stretch) { circuit_.stretches.push(stretch); });
        drain(feeds_, root.feeds, [&](PartId fed) { circuit_.feeds.push(fed); });
        circuit_.starts.push({circuit_.stretches.size(), circuit_.feeds.size()});
        return part;
    }

    template <typename T, typename Take>
    void drain(Stack<T>& stack, std::uint32_t height, Take take) {
        for (const T item : stack.above(height)) {
            take(item);
            if (pace_.due()) {
                control_.check();
            }
        }
        stack.truncate(height);
    }

    void report() {
        if (pace_.due()) {
            control_.report(std::min(1.0, (circuit_.stretches.size() + stretches_.size()) / (2.0 * room_)));
        }
    }

    static constexpr StopId ring = ~StopId(0);

    const Control& control_;
    Pace pace_;
    Size size_;
    Lattice lattice_;
    std::size_t room_;
    Circuit circuit_;
    Stack<PartId> partOfWire_;
    Stack<WireId> wires_;
    Stack<Stretch> stretches_;
    Stack<PartId> feeds_;
    /// Splitters that have been hit on the flat side and are yet to be followed.
    Stack<StopId> hits_;
    Stack<Root> roots_;
};

} // namespace

Circuit buildCircuit(const Grid& grid, const Control& control) {
    return CircuitBuilder(grid, control).build();
}

} // namespace glowgrid::beam
