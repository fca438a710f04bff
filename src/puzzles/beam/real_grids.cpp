// On a real input most beams fall into one great web, which costs a solver seconds. Most grids here have as
// many optics but few splitters, so beams stay short, and are then bent until they test much all the same.

#include "puzzles/beam/real_grids.h"

#include "glowgrid/beam/scores.h"
#include "glowgrid/core/random.h"
#include "glowgrid/core/random_grid.h"
#include "puzzles/beam/loops.h"

#include <bit>
#include <numeric>

namespace glowgrid::debug {
namespace {

class BeamCrafter {
public:
    BeamCrafter(Size size, int seed, const Control& control)
        : grid_(Kind::Beam, size), random_(std::uint64_t(seed) + 1), control_(control),
          side_(std::max(size.width, size.height)) {
        const double splitters = 0.2 / side_;
        std::ranges::generate(grid_.cells(), [&] {
            const double draw = random_.fraction();
            return Cell(draw < splitters ? 3 + random_.below(2) : draw < 0.1 ? 1 + random_.below(2) : 0);
        });
    }

    Grid grid() const { return grid_; }

    /// Until part 1's beam is long, meets every tile from every side, and leaves by every edge.
    void startWith(Tile first) {
        grid_[{0, 0}] = Cell(first);
        const int enough = 16 + 4 + lengthSteps;
        climb(
            enough, [&] { return worthOf(pathFrom({})); }, [&] { return tilesOf(pathFrom({}), nullptr); });
    }

    /// A splitter on part 1's path, both of whose halves come round through it for ever.
    void plantRing(Direction heading) {
        const Point ahead = offset(heading);
        const Point aside{ahead.y, ahead.x};
        const auto tile = [](Point a, Point b) {
            return (a.x + b.x) * (a.y + b.y) > 0 ? Tile::Slash : Tile::Backslash;
        };
        const Point back = Point() - ahead;
        const Point across = Point() - aside;
        const Path path = pathFrom({});
        std::pair<int, Grid> best{0, grid_};
        const Grid before = grid_;
        for (const Point at : tilesOf(path, nullptr)) {
            if (path[at] != heading || !grid_.contains(at + ahead + aside) ||
                !grid_.contains(at + ahead + across) || at + aside == Point() || at + across == Point()) {
                continue;
            }
            grid_[at] = Cell(ahead.x == 0 ? Tile::Horizontal : Tile::Vertical);
            grid_[at + ahead] = Cell(Tile::Empty);
            for (const Point way : {aside, across}) {
                grid_[at + way] = Cell(tile(Point() - way, ahead));
                grid_[at + way + ahead] = Cell(tile(Point() - way, back));
            }
            if (const Path now = pathFrom({}); now[at].has(heading) && worthOf(now) > best.first) {
                best = {worthOf(now), grid_};
            }
            grid_ = before;
        }
        grid_ = best.second;
    }

    /// Until only this entry gives part 2, well above part 1. Part 1's path stays as it is.
    bool makeBest(Entry winner) {
        const Path kept = pathFrom({});
        const bool isPart1 = winner == Entry();
        int ceiling = 0;
        const auto lead = [&] {
            beam::Scores scores = beam::scoreEntries(grid_);
            const int own = int(std::exchange(scores.counts[std::size_t(ordinal(winner, grid_.size()))], 0));
            const int rival = int(std::max(std::ranges::max(scores.counts), scores.part1() * 4 / 3));
            // Unchecked, it would drift into a web as heavy as a real one.
            ceiling = ceiling == 0 ? rival * 3 / 2 : ceiling;
            return own - rival - std::max(0, own - ceiling);
        };
        return climb(1, lead, [&] { return tilesOf(pathFrom(winner), isPart1 ? nullptr : &kept); });
    }

private:
    using Path = Plane<beam::Directions>;
    static constexpr int lengthSteps = 6;

    Path pathFrom(Entry entry) const { return beam::trace(grid_, entry).headings; }

    static std::vector<Point> tilesOf(const Path& path, const Path* except) {
        std::vector<Point> tiles;
        const std::span<const beam::Directions> cells = path.cells();
        for (std::size_t i = 1; i < cells.size(); ++i) {
            if (cells[i].any() && (except == nullptr || !except->cells()[i].any())) {
                tiles.push_back({int(i) % path.width(), int(i) / path.width()});
            }
        }
        return tiles;
    }

    int worthOf(const Path& path) const {
        const std::vector<Point> tiles = tilesOf(path, nullptr);
        unsigned cases = 0;
        for (const Point at : tiles) {
            for (const Direction in : allDirections) {
                if (!path[at].has(in)) {
                    continue;
                }
                cases |= grid_[at] == 0 ? 0 : 1U << (4U * grid_[at] + unsigned(in));
                for (const Direction out : allDirections) {
                    const bool leaves =
                        beam::exits(grid_.tile(at), in).has(out) && !grid_.contains(at + offset(out));
                    cases |= leaves ? 1U << unsigned(out) : 0;
                }
            }
        }
        const int length = int(tiles.size()) * 2 / side_;
        return std::popcount(cases) + std::min(length, lengthSteps) - std::max(0, length - 2 * lengthSteps);
    }

    /// Changes one of `places` at a time, and keeps what does not lower `worth`.
    bool climb(int enough, const std::function<int()>& worth,
               const std::function<std::vector<Point>()>& places) {
        const int tries = int(std::min<std::size_t>(600, 8'000'000 / grid_.size().area()));
        int best = worth();
        std::vector<Point> tiles = places();
        for (int i = 0; i < tries && best < enough && !tiles.empty(); ++i) {
            control_.check();
            const Point at = tiles[random_.below(tiles.size())];
            const Cell was = std::exchange(grid_[at], Cell(random_.below(alphabet(Kind::Beam).size())));
            if (const int now = worth(); now > best || (now == best && i % 4 == 0)) {
                best = now;
                tiles = places();
            } else {
                grid_[at] = was;
            }
        }
        return best >= enough;
    }

    Grid grid_;
    Random random_;
    const Control& control_;
    int side_;
};

/// With the usual tenth of optics, and a first beam that finds the web.
Grid webbedContraption(Size size, int index, const Control& control) {
    const double density = std::clamp(4.0 / std::max(size.width, size.height), 0.1, 0.5);
    for (std::uint64_t tries = 0;; ++tries) {
        Grid grid = randomGrid(Kind::Beam, size, 1000 * std::uint64_t(index) + tries, density);
        const std::size_t lit = beam::trace(grid, {}, control).energized;
        if ((lit > size.area() * 45 / 100 && lit < size.area() * 65 / 100) || tries == 200) {
            return grid;
        }
    }
}

Grid realContraptionFor(Size size, int index, const Control& control) {
    constexpr int corners = 8;
    if (index > corners && index % 4 == 1) {
        return webbedContraption(size, index, control);
    }
    constexpr std::array firstTiles{Tile::Empty,    Tile::Backslash, Tile::Empty,
                                    Tile::Vertical, Tile::Backslash, Tile::Horizontal};
    // Each end of each side wins once, so no entry can be left out unseen.
    constexpr std::array sides{Side::Right, Side::Bottom, Side::Left, Side::Top,
                               Side::Right, Side::Bottom, Side::Top,  Side::Left};
    const Side side = sides[std::size_t(index % corners)];
    const int length = sideLength(side, size);
    const Entry winner{side, index >= corners ? index * 37 % length : index < 4 ? length - 1 : 0};
    constexpr int attempts = 8;
    for (int attempt = 1;; ++attempt) {
        BeamCrafter crafter(size, attempts * index + attempt, control);
        crafter.startWith(firstTiles[std::size_t(index) % firstTiles.size()]);
        if (index == 4 || index == 5) {
            crafter.plantRing(index == 4 ? Direction::South : Direction::East);
        }
        if (crafter.makeBest(winner) || attempt == attempts) {
            return crafter.grid();
        }
    }
}

/// Without loops; one has no mirror, and one no splitter.
Grid bareContraption(Size size, int index) {
    Grid grid(Kind::Beam, size);
    const auto put = [&](int eighthsAcross, int eighthsDown, Tile tile) {
        grid[{size.width * eighthsAcross / 8, size.height * eighthsDown / 8}] = Cell(tile);
    };
    if (index == 0) {
        put(3, 0, Tile::Vertical);
        put(6, 4, Tile::Vertical);
    } else if (index == 1) {
        put(2, 0, Tile::Backslash);
        put(2, 5, Tile::Backslash);
        put(7, 3, Tile::Backslash);
    } else {
        put(5, 4, Tile::Horizontal);
    }
    return grid;
}

double beamEffort(const Grid& grid) {
    const std::vector<beam::Count> counts = beam::scoreEntries(grid).counts;
    return std::accumulate(counts.begin(), counts.end(), double(grid.size().area()));
}

} // namespace

RealGrids realBeamGrids() {
    return {
        .inPaths = R"((?<!\d)0*16(?!\d)|lava|beam)",
        .inSources = R"(energi[sz]|mirror|splitter|beam|['"]\|['"]|['"]\\\\['"])",
        .isExample = [](const Grid& grid) { return std::max(grid.width(), grid.height()) < 20; },
        .sizeLike = [](Size own) { return std::max(own.width, own.height) <= 512 ? own : realContraption; },
        .lifelike = [](const Grid&) { return true; },
        .easy = bareContraption,
        .make = realContraptionFor,
        .essential = 10,
        .effort = beamEffort,
        .focus = focusOnBeam};
}

} // namespace glowgrid::debug
