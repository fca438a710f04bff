// Simulated annealing on the list of optics, which is all that a score needs to visit.
//
// A good grid is a chain, and moving any one optic at random cuts it. So most moves keep what follows lit:
// they put an optic where a beam already runs, or slide a whole row or column of optics. Two optics a row
// always light everything, by snaking; that is where each hunter starts, and it keeps the list short.

#include "glowgrid/beam/search.h"

#include "glowgrid/beam/canvas.h"
#include "glowgrid/beam/network.h"

#include <bit>
#include <cmath>
#include <cstdlib>

namespace glowgrid::beam {
namespace {

struct Optic {
    Point at;
    Tile tile;
};

/// No two on one tile.
using Layout = std::vector<Optic>;

/// Back and forth along the rows, or down and up the columns, until the optics or the grid run out.
Layout snake(Size size, std::size_t optics, Direction way) {
    Layout layout;
    const bool alongRows = way == Direction::East;
    const Size turned = alongRows ? size : Size{size.height, size.width};
    if (!alongRows) {
        layout.push_back({{}, Tile::Backslash});
    }
    for (int line = 0; line + 1 < turned.height && turned.width > 1; ++line) {
        const int end = line % 2 == 0 ? turned.width - 1 : 0;
        for (const Point at : {Point{end, line}, Point{end, line + 1}}) {
            layout.push_back(
                {alongRows ? at : Point{at.y, at.x}, at.y % 2 == 0 ? Tile::Backslash : Tile::Slash});
        }
    }
    layout.resize(std::min(layout.size(), optics));
    return layout;
}

Grid gridOf(const Layout& layout, const Hunt& hunt) {
    Grid grid(Kind::Beam, hunt.size);
    grid.setRules(hunt.rules);
    for (const auto [at, tile] : layout) {
        grid[at] = Cell(tile);
    }
    return grid;
}

/// A layout, and what it lights.
struct Candidate {
    Layout layout;
    std::vector<Stretch> light = {};
    Count energized = 0;
};

class Scorer {
public:
    explicit Scorer(const Hunt& hunt)
        : size_(hunt.size), wraps_(hunt.rules.edges == Edges::Wrap), network_(size_, hunt.rules.edges),
          canvas_(size_) {}

    /// Also sorts the layout, and drops the optics that stay dark.
    void score(Candidate& candidate) {
        connect(candidate.layout);
        candidate.light.clear();
        taken_.assign(network_.end(), {});
        for (arrivals_.assign(1, {1, Direction::East}); !arrivals_.empty();) {
            const auto [node, heading] = arrivals_.back();
            arrivals_.pop_back();
            const Directions ways = exits(network_[node].tile, heading);
            for (unsigned fresh = ways.bits() & ~taken_[node].bits(); fresh != 0; fresh &= fresh - 1) {
                leave(node, Direction(std::countr_zero(fresh)), candidate.light);
            }
            taken_[node] |= ways;
        }
        canvas_.restore({});
        canvas_.paint(candidate.light, {});
        candidate.energized = canvas_.seal().lit;

        candidate.layout.clear();
        for (Network::NodeId node = 1; node < network_.end(); ++node) {
            if (taken_[node].any() && network_[node].tile != Tile::Empty) {
                candidate.layout.push_back({network_[node].at, network_[node].tile});
            }
        }
    }

private:
    struct Arrival {
        Network::NodeId node;
        Direction heading;
    };

    /// The first tile is node 1, whether or not it has an optic.
    void connect(Layout& layout) {
        std::ranges::sort(layout, std::less(), [](Optic optic) { return Spot(optic.at); });
        network_.clear();
        if (layout.empty() || layout.front().at != Point{}) {
            network_.add({}, Tile::Empty);
        }
        for (const auto [at, tile] : layout) {
            network_.add(at, tile);
        }
        network_.finish();
    }

    /// The last tile that a beam crosses if nothing is in its way.
    Spot edge(Point from, Direction way) const {
        const int index = offset(way).x != 0 ? from.y : from.x;
        return Spot(firstTile({Side(opposite(way)), index}, size_));
    }

    void leave(Network::NodeId node, Direction way, std::vector<Stretch>& light) {
        const Point from = network_[node].at;
        const Network::NodeId next = network_[node].next(way);
        if (next == Network::outside) {
            light.push_back({Spot(from), edge(from, way)});
            return;
        }
        arrivals_.push_back({next, way});
        if (wraps_ && (way <= Direction::South ? next <= node : next >= node)) {
            light.push_back({Spot(from), edge(from, way)});
            light.push_back({edge(from, opposite(way)), Spot(network_[next].at)});
        } else {
            light.push_back({Spot(from), Spot(network_[next].at)});
        }
    }

    Size size_;
    bool wraps_;
    Network network_;
    Canvas canvas_;
    std::vector<Directions> taken_;
    std::vector<Arrival> arrivals_;
};

class Mover {
public:
    Mover(Size size, std::size_t optics, Random& random) : size_(size), optics_(optics), random_(random) {}

    void move(const Candidate& from, Layout& layout) {
        layout = from.layout;
        const std::uint32_t choice = random_.below(10);
        if (layout.empty() || choice < 5) {
            place(from.light, layout);
        } else if (choice < 6) {
            layout[random_.below(layout.size())].tile = anyOptic();
        } else {
            slide(layout, choice < 8);
        }
    }

private:
    Tile anyOptic() { return Tile(1 + random_.below(4)); }

    /// A place from `one` to `other`. Beams are longest from the ends, so those are likelier.
    int between(int one, int other) {
        const int span = std::abs(other - one) + 1;
        const auto step = int(random_.below(random_.below(2) == 0 ? span : std::min(span, 3)));
        return random_.below(2) == 0 ? std::min(one, other) + step : std::max(one, other) - step;
    }

    /// Puts an optic in a beam, and takes another away if there are then too many.
    void place(std::span<const Stretch> light, Layout& layout) {
        const auto [from, to] = light[random_.below(light.size())];
        const Point at{between(from.x(), to.x()), between(from.y(), to.y())};
        std::erase_if(layout, [at](Optic optic) { return optic.at == at; });
        if (layout.size() == optics_) {
            layout.erase(layout.begin() + random_.below(layout.size()));
        }
        layout.push_back({at, anyOptic()});
    }

    /// Takes an optic's row or column elsewhere. It swaps with the one there, or all between close up.
    void slide(Layout& layout, bool swap) {
        const bool row = random_.below(2) == 0;
        int Point::*const axis = row ? &Point::y : &Point::x;
        const int last = (row ? size_.height : size_.width) - 1;
        const int from = layout[random_.below(layout.size())].at.*axis;
        const int to = between(from, random_.below(2) == 0 ? 0 : last);
        for (Optic& optic : layout) {
            int& place = optic.at.*axis;
            if (place == from) {
                place = to;
            } else if (swap) {
                place = place == to ? from : place;
            } else if (place >= std::min(from, to) && place <= std::max(from, to)) {
                place += from < to ? -1 : 1;
            }
        }
    }

    Size size_;
    std::size_t optics_;
    Random& random_;
};

/// Cools again and again, each time for longer, since a hunt may be stopped at any moment.
void anneal(const Hunt& hunt, std::size_t optics, Hunter& hunter) {
    Scorer scorer(hunt);
    Candidate now{snake(hunt.size, optics, Direction::East)};
    Candidate next{snake(hunt.size, optics, Direction::South)};
    scorer.score(now);
    scorer.score(next);
    Candidate best = now.energized >= next.energized ? now : next;
    hunter.offer(gridOf(best.layout, hunt), best.energized);

    const auto worthGoingOn = [&] { return optics > 0 && best.energized < hunt.size.area(); };
    Mover mover(hunt.size, optics, hunter.random());
    // Heat is the loss in tiles that is taken about one time in three. Gains come a line at a time.
    constexpr double cold = 0.5;
    const double hot = 1 + 0.35 * std::max(hunt.size.width, hunt.size.height);
    for (int round = 0; worthGoingOn(); ++round) {
        // One round in two only warms the best, which is all that there is time for on a large grid.
        const double start = round % 2 == 0 ? 1 + hot / 8 : hot;
        const double cooling = std::pow(cold / start, 1 / (10'000 * std::pow(1.5, round)));
        now = best;
        for (double heat = start; heat > cold && worthGoingOn(); heat *= cooling) {
            if (!hunter.tried()) {
                return;
            }
            mover.move(now, next.layout);
            scorer.score(next);
            if (next.energized >= now.energized + heat * std::log(1 - hunter.random().fraction())) {
                std::swap(now, next);
            }
            if (now.energized > best.energized) {
                best = now;
                hunter.offer(gridOf(best.layout, hunt), best.energized);
            }
        }
    }
    hunter.endHunt();
}

} // namespace

Record searchMostLit(const Hunt& hunt, int optics, const Control& control) {
    if (optics < 0) {
        throw std::invalid_argument("the number of optics cannot be negative");
    }
    gridOf({}, hunt); // Refuses a bad size before anything is made for it.
    return runHunt(
        hunt, [&](Hunter& hunter) { anneal(hunt, std::size_t(optics), hunter); }, control);
}

} // namespace glowgrid::beam
