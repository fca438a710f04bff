// A splitter that is hit on its flat side lights its *wire*: the path that leaves both its ends and runs
// through mirrors and end-on splitters until it meets the border, the flat side of a splitter, or itself.
// Every splitter on a wire lights all of that wire, and a wire lights at most two more. Wires that light
// each other in a loop are lit together, so each strongly connected set of them becomes one part.
//
// The sets are found by the path-based depth-first search, which walks each wire once, on first meeting it.
// What the unfinished wires have gathered lies on stacks, where a set's share is on top when it is finished.
//
// Where edges wrap, a beam that comes in lights a path in one direction only. So each entry is a node of the
// search too, and the tiles of a path that ends at an edge are a part of their own, which both entry and wire
// feed. No tile is then on more parts than with open edges.

#include "glowgrid/beam/circuit.h"

#include "glowgrid/core/pace.h"

#include <unordered_map>

namespace glowgrid::beam {
namespace {

/// From 1, in order of discovery.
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
constexpr Arrivals endingALead =
    endingAWire.with(Tile::Horizontal, Direction::East).with(Tile::Vertical, Direction::South);

/// The heading after a mirror or an end-on splitter.
Direction passed(Tile tile, Direction heading) {
    static constexpr std::array<std::uint8_t, 5> turns{0, 3, 1, 0, 0};
    return Direction(unsigned(heading) ^ turns[std::size_t(tile)]);
}

class CircuitBuilder {
public:
    // There are fewer parts than stops, and under two stretches a stop, each on a wire or a lead or both.
    CircuitBuilder(const Grid& grid, const Control& control)
        : control_(control), lattice_(grid, control), wraps_(grid.rules().edges == Edges::Wrap),
          room_(lattice_.stopCount() + 1 + (wraps_ ? 2 * entryCount(grid.size()) : 0)),
          circuit_{grid.size(), Stack<Part>(room_), Stack<Stretch>(4 * room_), Stack<PartId>(2 * room_), {}},
          partOfWire_(room_), wires_(room_), stretches_(2 * room_), feeds_(2 * room_), hits_(2 * room_),
          roots_(room_) {
        partOfWire_.push(unfinished);
    }

    Circuit build() && {
        circuit_.leads.reserve(entryCount(circuit_.size));
        for (int i = 0; wraps_ && i < entryCount(circuit_.size); ++i) {
            addCrossing(lattice_.edge(i), entryAt(i, circuit_.size).heading());
        }
        for (const Side side : {Side::Left, Side::Top, Side::Right, Side::Bottom}) {
            for (int index = 0; index < sideLength(side, circuit_.size); ++index) {
                const StopId edge = lattice_.edge(int(circuit_.leads.size()));
                circuit_.leads.push_back(wraps_ ? search(edge) : leadFrom(edge, Entry{side}.heading()));
            }
        }
        return std::move(circuit_);
    }

private:
    /// The first wire of an unfinished set, with how much had been gathered before it.
    struct Root {
        WireId wire;
        std::uint32_t wires;
        std::uint32_t stretches;
        std::uint32_t feeds;
        std::uint32_t hits;
        std::uint32_t length;
    };
    struct Walk {
        StopId end;
        Direction heading;
        std::uint32_t length;
    };

    /// What a beam does between coming in at an edge and meeting another, or the flat side of a splitter.
    struct Crossing {
        PartId tiles;
        StopId next;
    };

    /// The splitter that a walk hit, or the edge at which it comes back in.
    StopId after(const Walk& walk) {
        const Stop& end = lattice_[walk.end];
        const int index = offset(walk.heading).x != 0 ? end.spot.y() : end.spot.x();
        return end.tile() != Tile::Empty ? walk.end
                                         : lattice_.edge(ordinal({Side(walk.heading), index}, circuit_.size));
    }

    void addCrossing(StopId edge, Direction heading) {
        const std::uint32_t first = circuit_.stretches.size();
        const Walk path = walk<true>(edge, heading, circuit_.stretches);
        if (const auto reverse = crossings_.find(path.end); reverse != crossings_.end()) {
            circuit_.stretches.truncate(first);
            crossings_[edge] = {reverse->second.tiles, after(path)};
            return;
        }
        if (lattice_[path.end].tile() != Tile::Empty) {
            // The splitter that it hits is left to its own wire, since this part does not feed that.
            const auto [from, to] = circuit_.stretches.pop();
            if (from.point() != to.point()) {
                circuit_.stretches.push({from, Spot(to.point() - offset(path.heading))});
            }
        }
        crossings_[edge] = {circuit_.parts.size(), after(path)};
        circuit_.parts.push({first, circuit_.stretches.size(), 0, 0, path.length + 1});
    }

    /// A lead runs from an entry to the first splitter, or to another edge.
    PartId leadFrom(StopId edge, Direction heading) {
        if (const PartId reverse = lattice_[edge].label; reverse != 0) {
            return reverse - 1;
        }
        const std::uint32_t first = circuit_.stretches.size();
        const Walk lead = walk<false>(edge, heading, circuit_.stretches);
        Part part{first, circuit_.stretches.size(), 0, 0, lead.length + 1};
        const Tile end = lattice_[lead.end].tile();
        if (end == Tile::Empty) {
            lattice_[lead.end].label = circuit_.parts.size() + 1;
        } else if (endingAWire.has(end, lead.heading)) {
            const PartId fed = search(lead.end);
            part.firstFeed = circuit_.feeds.size();
            part.endFeed = part.firstFeed + 1;
            circuit_.feeds.push(fed);
        } else {
            // End-on, so the lead is only the tail of that splitter's wire.
            circuit_.stretches.truncate(first);
            return search(lead.end);
        }
        circuit_.parts.push(part);
        return circuit_.parts.size() - 1;
    }

    /// Finishes all that `splitter` lights, and returns its part.
    PartId search(StopId splitter) {
        follow(splitter);
        while (!roots_.empty()) {
            if (hits_.size() > roots_.top().hits) {
                follow(hits_.pop());
            } else {
                finishPart(roots_.pop());
            }
            if (pace_.due()) {
                report();
            }
        }
        return feeds_.pop();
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
        roots_.push({wire, wires_.size(), stretches_.size(), feeds_.size(), hits_.size(), length_});
        partOfWire_.push(unfinished);
        wires_.push(wire);
        lattice_[splitter].label = wire;
        if (lattice_[splitter].tile() == Tile::Empty) {
            const Crossing crossing = crossings_.at(splitter);
            feeds_.push(crossing.tiles);
            hits_.push(crossing.next);
            return;
        }
        ++length_;
        const auto along = lattice_[splitter].tile() == Tile::Horizontal ? Direction::East : Direction::South;
        std::optional<StopId> border;
        for (const Direction heading : {along, opposite(along)}) {
            const Walk half = walk<true>(splitter, heading, stretches_);
            length_ += half.length;
            if (half.end == splitter && half.heading == heading) {
                break; // A ring.
            }
            if (wraps_ && lattice_[half.end].tile() == Tile::Empty) {
                border = half.end;
                hits_.push(after(half));
            }
            hits_.pushIf(lattice_[half.end].tile() != Tile::Empty, half.end);
        }
        if (border) {
            stretches_.truncate(roots_.top().stretches);
            length_ = roots_.top().length;
            feeds_.push(crossings_.at(*border).tiles);
        }
    }

    /// Gathers the stretches of a lead, or of half a wire, whose stops get the label of `start`.
    template <bool onWire>
    Walk walk(StopId start, Direction heading, Stack<Stretch>& stretches) {
        constexpr Arrivals ending = onWire ? endingAWire : endingALead;
        const WireId wire = lattice_[start].label;
        Spot from = lattice_[start].spot;
        std::uint32_t length = 0;
        for (StopId at = start;;) {
            at = lattice_.next(at, heading);
            Stop& stop = lattice_[at];
            stretches.push({from, stop.spot});
            length += std::abs(stop.spot.x() + stop.spot.y() - from.x() - from.y());
            if (ending.has(stop.tile(), heading) || (onWire && at == start)) {
                return {at, heading, length};
            }
            if constexpr (onWire) {
                stop.label = wire; // Never read for a mirror.
            }
            from = stop.spot;
            heading = passed(stop.tile(), heading);
            if (pace_.due()) {
                report();
            }
        }
    }

    void finishPart(const Root& root) {
        const PartId id = circuit_.parts.size();
        const std::uint32_t firstStretch = circuit_.stretches.size();
        const std::uint32_t firstFeed = circuit_.feeds.size();
        drain(wires_, root.wires, [&](WireId wire) { partOfWire_[wire] = id; });
        drain(stretches_, root.stretches, [&](Stretch stretch) { circuit_.stretches.push(stretch); });
        drain(feeds_, root.feeds, [&](PartId fed) { circuit_.feeds.push(fed); });
        circuit_.parts.push({firstStretch, circuit_.stretches.size(), firstFeed, circuit_.feeds.size(),
                             length_ - root.length});
        length_ = root.length;
        feeds_.push(id);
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
        progress_ =
            std::clamp((circuit_.stretches.size() + stretches_.size()) / (2.0 * room_), progress_, 1.0);
        control_.report(progress_);
    }

    const Control& control_;
    Pace pace_;
    double progress_ = 0;
    /// A splitter's label is its wire. An edge's is 1 + the lead that ends there, which serves both ways.
    Lattice lattice_;
    bool wraps_;
    /// By edge.
    std::unordered_map<StopId, Crossing> crossings_;
    std::size_t room_;
    Circuit circuit_;
    Stack<PartId> partOfWire_;
    Stack<WireId> wires_;
    Stack<Stretch> stretches_;
    Stack<PartId> feeds_;
    /// Splitters that have been hit on the flat side and are yet to be followed.
    Stack<StopId> hits_;
    Stack<Root> roots_;
    std::uint32_t length_ = 0;
};

} // namespace

Circuit buildCircuit(const Grid& grid, const Control& control) {
    grid.require(Kind::Beam);
    return CircuitBuilder(grid, control).build();
}

} // namespace glowgrid::beam
