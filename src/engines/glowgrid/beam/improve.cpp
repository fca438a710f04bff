// Only a lit tile is worth changing, and 512 changes are traced at once, a bit for each.
//
// The optics and a batch of 128 lit tiles make a network. Each way out of each node has a mask of the changes
// under which a beam takes it, and the masks flow on until none grows. A changed tile differs from its own
// value only in its own four bits. The tiles of a batch lie close together, so that far from them nearly
// every mask is full or empty, and only the others go through the bitwise adders that count the tiles.

#include "glowgrid/beam/improve.h"

#include "glowgrid/beam/mask.h"
#include "glowgrid/beam/network.h"

#include <utility>

namespace glowgrid::beam {
namespace {

using NodeId = Network::NodeId;

constexpr unsigned tileValues = alphabet(Kind::Beam).size();
constexpr unsigned changesPerTile = tileValues - 1;
constexpr std::size_t tilesPerBatch = Mask::bits / changesPerTile;

constexpr Tile changed(Tile tile, unsigned change) {
    return Tile((unsigned(tile) + 1 + change) % tileValues);
}

/// exits(), with no branch to guess.
constexpr auto exitTable = [] {
    std::array<std::array<Directions, 4>, tileValues> table{};
    for (unsigned i = 0; i < 4 * tileValues; ++i) {
        table[i / 4][i % 4] = exits(Tile(i / 4), Direction(i % 4));
    }
    return table;
}();

/// By tile, heading and way out: a bit for each change of that tile under which the beam takes that way.
constexpr auto changesTaking = [] {
    std::array<std::array<std::array<std::uint8_t, 4>, 4>, tileValues> table{};
    for (unsigned tile = 0; tile < tileValues; ++tile) {
        for (unsigned change = 0; change < changesPerTile; ++change) {
            for (const Direction heading : allDirections) {
                for (const Direction way : allDirections) {
                    const bool takes = exits(changed(Tile(tile), change), heading).has(way);
                    table[tile][unsigned(heading)][unsigned(way)] |= unsigned(takes) << change;
                }
            }
        }
    }
    return table;
}();

/// Under which changes a tile, or the tiles between two nodes, are lit.
struct Glow {
    Glow() = default;
    explicit Glow(const Mask& lit)
        : mask(lit), always(!lit.lacksAnyOf(Mask::all())), ever(Mask().lacksAnyOf(lit)) {}

    Mask mask;
    bool always = false;
    bool ever = false;
};

class BatchTracer {
public:
    BatchTracer(const Grid& grid, Entry entry, const Control& control)
        : grid_(grid), first_(firstRay(grid, entry)), control_(control),
          network_(grid.size(), grid.rules().edges), columns_(grid.width()) {
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                if (const Point at{x, y}; grid.tile(at) != Tile::Empty || at == first_.at) {
                    fixed_.push_back(at);
                }
            }
        }
    }

    /// Sorts `batch`.
    void trace(std::span<Point> batch, Plane<Improvements::Counts>& counts) {
        std::ranges::sort(batch, {}, [this](Point at) { return grid_.indexOf(at); });
        spreadFrom(connect(batch));
        countTiles();
        for (std::size_t i = 0; i < batch.size(); ++i) {
            for (unsigned change = 0; change < changesPerTile; ++change) {
                counts[batch[i]][std::size_t(changed(grid_.tile(batch[i]), change))] =
                    alwaysLit_ + sometimesLit_.at(i * changesPerTile + change);
            }
        }
    }

private:
    /// A node and a way out of it.
    using Exit = std::uint32_t;
    static Exit exitOf(NodeId node, Direction way) { return 4 * node + unsigned(way); }
    static constexpr std::uint16_t unchanged = Mask::bits;

    /// Returns the node that the beam enters first.
    NodeId connect(std::span<const Point> batch) {
        network_.clear();
        firstBits_.assign(1, unchanged);
        NodeId start = Network::outside;
        std::span<const Point> fixed = fixed_;
        for (std::size_t i = 0; i < batch.size() || !fixed.empty();) {
            const bool inBatch =
                fixed.empty() || (i < batch.size() && grid_.indexOf(batch[i]) <= grid_.indexOf(fixed[0]));
            const Point at = inBatch ? batch[i] : fixed[0];
            fixed = fixed.subspan(std::size_t(!fixed.empty() && fixed[0] == at));
            firstBits_.push_back(inBatch ? std::uint16_t(changesPerTile * i++) : unchanged);
            const NodeId node = network_.add(at, grid_.tile(at));
            start = at == first_.at ? node : start;
        }
        network_.finish();
        return start;
    }

    // An exit waits for the next round once it has had its turn, so that what reaches it late goes on
    // together.
    void spreadFrom(NodeId start) {
        taken_.assign(4 * std::size_t(network_.end()), Mask());
        turns_.assign(taken_.size(), {});
        round_ = 1;
        arrive(start, first_.heading, Mask::all());
        for (; !now_.empty(); ++round_) {
            for (std::size_t done = 0; done < now_.size();) {
                const Exit exit = now_[done++];
                turns_[exit] = {round_, false};
                const auto heading = Direction(exit % 4);
                if (const NodeId node = network_[exit / 4].next(heading); node != Network::outside) {
                    arrive(node, heading, taken_[exit]);
                }
            }
            if (pace_.due(now_.size())) {
                control_.check();
            }
            now_.swap(later_);
            later_.clear();
        }
    }

    void arrive(NodeId node, Direction heading, const Mask& beams) {
        const Tile tile = network_[node].tile;
        const Directions usual = exitTable[unsigned(tile)][unsigned(heading)];
        const unsigned bit = firstBits_[node];
        if (bit == unchanged) {
            for (unsigned ways = usual.bits(); ways != 0; ways &= ways - 1) {
                leave(exitOf(node, Direction(std::countr_zero(ways))), beams);
            }
            return;
        }
        const std::uint64_t own = beams.words[bit / 64] & (std::uint64_t(15) << (bit % 64));
        for (const Direction way : allDirections) {
            const std::uint64_t taking = changesTaking[unsigned(tile)][unsigned(heading)][unsigned(way)];
            Mask leaving = usual.has(way) ? beams : Mask();
            leaving.words[bit / 64] = (leaving.words[bit / 64] & ~own) | (own & (taking << (bit % 64)));
            leave(exitOf(node, way), leaving);
        }
    }

    void leave(Exit exit, const Mask& beams) {
        if (taken_[exit].lacksAnyOf(beams)) {
            taken_[exit] = taken_[exit] | beams;
            if (!std::exchange(turns_[exit].waiting, true)) {
                (turns_[exit].lastRound == round_ ? later_ : now_).push_back(exit);
            }
        }
    }

    /// The tiles from `node` to the next one, or to the edge.
    Glow beyond(NodeId node, Direction way) const {
        return Glow(taken_[exitOf(node, way)] | taken_[exitOf(network_[node].next(way), opposite(way))]);
    }

    void countTiles() {
        alwaysLit_ = 0;
        sometimesLit_ = {};
        for (int x = 0; x < grid_.width(); ++x) {
            columns_[x] = beyond(network_.firstInColumn(x), Direction::North);
        }
        NodeId node = 1;
        for (int y = 0; y < grid_.height(); ++y) {
            const auto inRow = [&] { return node < network_.end() && network_[node].at.y == y; };
            Glow row = inRow() ? beyond(node, Direction::West) : Glow();
            int x = 0;
            for (; inRow(); ++node) {
                const int column = network_[node].at.x;
                countCrossings(row, x, column);
                const Mask* const ways = &taken_[exitOf(node, Direction::East)];
                count(Glow(ways[0] | ways[1] | ways[2] | ways[3]), {});
                row = beyond(node, Direction::East);
                columns_[column] = beyond(node, Direction::South);
                x = column + 1;
            }
            countCrossings(row, x, grid_.width());
        }
    }

    void countCrossings(const Glow& row, int from, int to) {
        if (row.always) {
            alwaysLit_ += Count(to - from);
            return;
        }
        for (int x = from; x < to; ++x) {
            count(columns_[x], row);
        }
    }

    void count(const Glow& one, const Glow& other) {
        alwaysLit_ += Count(one.always);
        if (int(one.ever || other.ever) > int(one.always)) {
            sometimesLit_.add(one.mask | other.mask);
        }
    }

    struct Turn {
        std::uint32_t lastRound = 0;
        bool waiting = false;
    };

    const Grid& grid_;
    Ray first_;
    const Control& control_;
    Pace pace_;
    /// The nodes of every batch.
    std::vector<Point> fixed_;
    Network network_;
    /// By node: where its changes lie in a mask.
    std::vector<std::uint16_t> firstBits_;
    /// By exit.
    std::vector<Mask> taken_;
    std::vector<Turn> turns_;
    std::uint32_t round_ = 0;
    std::vector<Exit> now_;
    std::vector<Exit> later_;
    std::vector<Glow> columns_;
    Count alwaysLit_ = 0;
    MaskSum sometimesLit_;
};

/// Column by column within bands of rows, which keeps any run of them close together.
std::vector<Point> litTiles(const Plane<Directions>& headings) {
    constexpr int band = 14;
    std::vector<Point> lit;
    for (int top = 0; top < headings.height(); top += band) {
        for (int x = 0; x < headings.width(); ++x) {
            for (int y = top; y < std::min(top + band, headings.height()); ++y) {
                if (headings[{x, y}].any()) {
                    lit.push_back({x, y});
                }
            }
        }
    }
    return lit;
}

Change changeAt(Point at, const Improvements::Counts& counts, Count energized) {
    return {at, Tile(std::ranges::find(counts, energized) - counts.begin()), energized};
}

} // namespace

Change Improvements::bestAt(Point at) const {
    return changeAt(at, counts[at], std::ranges::max(counts[at]));
}

Change Improvements::worstAt(Point at) const {
    return changeAt(at, counts[at], std::ranges::min(counts[at]));
}

Improvements improve(const Grid& grid, Entry entry, const Control& control) {
    if (grid.size().area() > maxImproveArea) {
        throw std::invalid_argument("changes are tried only on grids of up to " +
                                    std::to_string(maxImproveArea) + " tiles");
    }
    Tracer tracer(grid, entry);
    tracer.finish(control.quiet());
    Improvements::Counts same{};
    same.fill(tracer.energized());
    Improvements result{tracer.energized(), Plane(grid.size(), same), {}};

    std::vector<Point> lit = litTiles(tracer.headings());
    BatchTracer batches(grid, entry, control);
    for (std::size_t done = 0; done < lit.size(); done += tilesPerBatch) {
        control.report(double(done) / double(lit.size()));
        batches.trace(std::span(lit).subspan(done, std::min(tilesPerBatch, lit.size() - done)),
                      result.counts);
    }

    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Change change = result.bestAt({x, y});
            if (change.energized > (result.best ? result.best->energized : result.before)) {
                result.best = change;
            }
        }
    }
    return result;
}

} // namespace glowgrid::beam
