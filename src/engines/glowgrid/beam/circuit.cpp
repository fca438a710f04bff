// A splitter that is hit on its flat side lights its *wire*: the path that leaves both its ends and runs
// through mirrors and end-on splitters until it meets the border, the flat side of a splitter, or itself.
// Every splitter on a wire lights all of that wire, and a wire lights at most two more. Wires that light
// each other in a loop are lit together, so each strongly connected set of them counts as one part.
//
// The sets are found by the path-based depth-first search, which walks each wire once, on first meeting it.
// Stretches stay where that walk put them. A set whose stretches are parted by those of sets that were
// finished in between becomes a chain of parts, one for each unbroken piece.
//
// Where edges wrap, a beam that comes in lights a path in one direction only. So each entry is a node of the
// search too, and the tiles of a path that ends at an edge are a part of their own, which both entry and wire
// feed. No tile is then on more parts than with open edges.

#include "glowgrid/beam/circuit.h"

#include "glowgrid/beam/path.h"
#include "glowgrid/core/pace.h"

#include <unordered_map>

namespace glowgrid::beam {
namespace {

/// From 1, in order of discovery.
using WireId = std::uint32_t;

constexpr PartId unfinished = ~PartId(0);

template <typename Lattice>
class CircuitBuilder {
public:
    // There are fewer parts than optics and edges, and under two stretches for each, on a wire or a lead or
    // both.
    CircuitBuilder(const Grid& grid, std::size_t optics, const Control& control)
        : control_(control), lattice_(grid, optics, control), wraps_(grid.rules().edges == Edges::Wrap),
          room_(optics + 3 * entryCount(grid.size())),
          circuit_{grid.size(), Stack<Part>(room_), Stack<Stretch>(4 * room_), Stack<PartId>(3 * room_), {}},
          partOfWire_(room_), pieces_(room_), feeds_(2 * room_), hits_(2 * room_), roots_(room_) {
        partOfWire_.push(unfinished);
    }

    Circuit build() && {
        const int entries = entryCount(circuit_.size);
        for (int i = 0; wraps_ && i < entries; ++i) {
            addCrossing(entryAt(i, circuit_.size));
        }
        circuit_.leads.reserve(entries);
        for (int i = 0; i < entries; ++i) {
            const Entry entry = entryAt(i, circuit_.size);
            circuit_.leads.push_back(wraps_ ? search(lattice_.edge(entry)) : leadFrom(entry));
        }
        return std::move(circuit_);
    }

private:
    /// The first wire of an unfinished set, with where its own begins of all that is gathered.
    struct Root {
        WireId wire;
        std::uint32_t stretch;
        std::uint32_t piece;
        std::uint32_t feeds;
        std::uint32_t hits;
    };
    /// Unfinished wires that were found one after another, and their stretches.
    struct Piece {
        WireId firstWire;
        WireId endWire;
        std::uint32_t firstStretch;
        std::uint32_t endStretch;
    };
    /// What a beam does between coming in at an edge and meeting another, or the flat side of a splitter.
    struct Crossing {
        PartId tiles;
        StopId next;
    };

    template <bool onWire>
    Path followEntry(Entry entry) {
        const Spot first(firstTile(entry, circuit_.size));
        const std::uint32_t before = circuit_.stretches.size();
        const Path path =
            followBeam<onWire>(lattice_, lattice_.edge(entry), entry.heading(),
                               &circuit_.stretches.push({first, first}).to, circuit_.stretches, control_);
        tick(circuit_.stretches.size() - before);
        if (!circuit_.size.contains(circuit_.stretches.top().to.point())) {
            circuit_.stretches.pop(); // It ended at its first tile.
        }
        return path;
    }

    /// Where a beam that has left the grid comes back in.
    StopId acrossFrom(Path path) const {
        const Spot last = lattice_.spot(path.end);
        return lattice_.edge({Side(path.heading), offset(path.heading).x != 0 ? last.y() : last.x()});
    }

    void addCrossing(Entry entry) {
        const StopId edge = lattice_.edge(entry);
        const std::uint32_t first = circuit_.stretches.size();
        const Path path = followEntry<true>(entry);
        if (const auto reverse = crossings_.find(path.end); reverse != crossings_.end()) {
            circuit_.stretches.truncate(first);
            crossings_[edge] = {reverse->second.tiles, acrossFrom(path)};
            return;
        }
        crossings_[edge] = {circuit_.parts.size(), path.atEdge ? acrossFrom(path) : path.end};
        circuit_.parts.push({first, circuit_.stretches.size(), 0, 0});
    }

    /// A lead runs from an entry to the first splitter, or to another edge.
    PartId leadFrom(Entry entry) {
        const StopId edge = lattice_.edge(entry);
        if (const PartId reverse = lattice_[edge].label; reverse != 0) {
            return reverse - 1;
        }
        const std::uint32_t first = circuit_.stretches.size();
        const Path lead = followEntry<false>(entry);
        Part part{first, circuit_.stretches.size(), 0, 0};
        if (lead.atEdge) {
            lattice_[lead.end].label = circuit_.parts.size() + 1;
        } else if (endingAWire.has(lattice_[lead.end].kind, lead.heading)) {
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

    /// Finishes all that `start` lights, and returns its part.
    PartId search(StopId start) {
        for (hits_.push(start); !hits_.empty() || !roots_.empty();) {
            if (!roots_.empty() && hits_.size() == roots_.top().hits) {
                finishPart(roots_.pop());
                continue;
            }
            const StopId hit = hits_.pop();
            const WireId wire = lattice_[hit].label;
            if (wire == 0) {
                addWire(hit);
            } else if (partOfWire_[wire] != unfinished) {
                feeds_.push(partOfWire_[wire]);
            } else {
                // A loop: every set begun since that wire's is one with it.
                while (roots_.top().wire > wire) {
                    roots_.pop();
                }
            }
        }
        return feeds_.pop();
    }

    void addWire(StopId start) {
        const WireId wire = partOfWire_.size();
        const std::uint32_t first = circuit_.stretches.size();
        partOfWire_.push(unfinished);
        pieces_.pushIf(pieces_.empty() || pieces_.top().endWire != wire, {wire, wire, first, first});
        roots_.push({wire, first, pieces_.size() - 1, feeds_.size(), hits_.size()});
        followWire(start, wire);
        pieces_.top().endWire = wire + 1;
        pieces_.top().endStretch = circuit_.stretches.size();
        tick(circuit_.stretches.size() - first);
    }

    void followWire(StopId start, WireId wire) {
        Stack<Stretch>& stretches = circuit_.stretches;
        const unsigned kind = lattice_[start].kind;
        lattice_[start] = {kind, wire};
        if (kind == Stop::edge) {
            feeds_.push(crossings_.at(start).tiles);
            hits_.push(crossings_.at(start).next);
            return;
        }
        const auto along = Tile(kind) == Tile::Horizontal ? Direction::East : Direction::South;
        const Spot spot = lattice_.innerSpot(start);
        Stretch& middle = stretches.push({spot, spot});
        const Path one = followBeam<true>(lattice_, start, along, &middle.to, stretches, control_);
        if (one.end == start && one.heading == along) {
            return; // A ring.
        }
        const Path other =
            followBeam<true>(lattice_, start, opposite(along), &middle.from, stretches, control_);
        hits_.pushIf(!one.atEdge, one.end);
        hits_.pushIf(!other.atEdge, other.end);
        if (wraps_ && (one.atEdge || other.atEdge)) {
            stretches.truncate(roots_.top().stretch);
            feeds_.push(crossings_.at(one.atEdge ? one.end : other.end).tiles);
            for (const Path half : {one, other}) {
                if (half.atEdge) {
                    hits_.push(acrossFrom(half));
                }
            }
        }
    }

    void finishPart(const Root& root) {
        std::uint32_t firstFeed = circuit_.feeds.size();
        for (const PartId fed : feeds_.above(root.feeds)) {
            circuit_.feeds.push(fed);
        }
        feeds_.truncate(root.feeds);

        const PartId head = circuit_.parts.size() + pieces_.size() - 1 - root.piece;
        std::uint32_t stretches = 0;
        const auto addPart = [&](Piece piece) {
            for (WireId wire = piece.firstWire; wire < piece.endWire; ++wire) {
                partOfWire_[wire] = head;
            }
            circuit_.parts.push({piece.firstStretch, piece.endStretch, firstFeed, circuit_.feeds.size()});
            firstFeed = circuit_.feeds.size();
            stretches += piece.endStretch - piece.firstStretch;
            tick(piece.endWire - piece.firstWire);
        };
        while (circuit_.parts.size() < head) {
            addPart(pieces_.pop());
            circuit_.feeds.push(circuit_.parts.size() - 1);
        }
        // What comes before the root in its piece stays unfinished.
        const Piece piece = pieces_.pop();
        addPart({root.wire, piece.endWire, root.stretch, piece.endStretch});
        pieces_.pushIf(piece.firstWire < root.wire,
                       {piece.firstWire, root.wire, piece.firstStretch, root.stretch});
        feeds_.push(head);
        circuit_.hub = stretches > hubStretches_ ? head : circuit_.hub;
        hubStretches_ = std::max(hubStretches_, stretches);
    }

    void tick(std::size_t work) {
        if (pace_.due(work)) {
            report();
        }
    }

    void report() {
        progress_ = std::clamp(double(circuit_.stretches.size()) / double(room_), progress_, 1.0);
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
    Stack<Piece> pieces_;
    Stack<PartId> feeds_;
    /// Splitters that have been hit on the flat side and are yet to be followed.
    Stack<StopId> hits_;
    Stack<Root> roots_;
    std::uint32_t hubStretches_ = 0;
};

} // namespace

Circuit buildCircuit(const Grid& grid, const Control& control) {
    grid.require(Kind::Beam);
    const std::size_t optics = countOptics(grid, control);
    return optics > grid.size().area() * 4 / 10
               ? CircuitBuilder<DenseLattice>(grid, optics, control).build()
               : CircuitBuilder<SparseLattice>(grid, optics, control).build();
}

} // namespace glowgrid::beam
