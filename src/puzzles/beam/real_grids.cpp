// On a real input most beams fall into one great web. That costs a solver seconds, and hides its slips, as a
// tile that one beam misses is lit by another. So most grids here have as many optics but few splitters, and
// are changed until two of their beams meet as many situations as can be. The rest are the extremes among
// many ordinary random grids, with most entries then turned away from the web.

#include "puzzles/beam/real_grids.h"

#include "glowgrid/beam/scores.h"
#include "glowgrid/core/random.h"
#include "glowgrid/core/random_grid.h"
#include "puzzles/beam/loops.h"
#include "puzzles/beam/path_measures.h"

#include <numeric>

namespace glowgrid::debug {
namespace {

/// Fewer tries on a larger grid keep a search under a second.
int triesFor(Size size, int usual) {
    return int(std::min<std::size_t>(std::size_t(usual), usual * realContraption.area() / size.area()));
}

/// Changes one tile at a time, and keeps what brings a grid nearer to what is wanted.
class BeamGridSearch {
public:
    BeamGridSearch(Grid start, std::uint64_t seed, const Control& control)
        : grid_(std::move(start)), random_(seed), control_(control),
          side_(std::max(grid_.width(), grid_.height())) {}

    const Grid& grid() const { return grid_; }

    /// `length` is the most that part 1's beam should travel, in sides of the grid.
    void enrichPartOne(int length) {
        climb(
            300, [&] { return worthOf(pathFrom({}), length); }, [&] { return tilesOn(pathFrom({})); });
    }

    void deepenPartOne(int depth) {
        climb(
            2000, [&] { return std::min(recursionDepth(grid_), depth); },
            [&] { return tilesOn(pathFrom({})); });
    }

    /// A splitter on part 1's path, both of whose halves come round through it for ever.
    void plantRing(Direction heading) {
        const Point ahead = offset(heading);
        const Point aside{ahead.y, ahead.x};
        const auto mirror = [](Point a, Point b) {
            return Cell((a.x + b.x) * (a.y + b.y) > 0 ? Tile::Slash : Tile::Backslash);
        };
        const BeamPath path = pathFrom({});
        const Grid before = grid_;
        std::pair<int, Grid> best{0, grid_};
        for (const Point at : tilesOn(path)) {
            if (path[at] != heading || !grid_.contains(at + ahead + aside) ||
                !grid_.contains(at + ahead - aside) || at + aside == Point() || at - aside == Point()) {
                continue;
            }
            grid_[at] = Cell(ahead.x == 0 ? Tile::Horizontal : Tile::Vertical);
            grid_[at + ahead] = Cell(Tile::Empty);
            for (const Point way : {aside, Point() - aside}) {
                grid_[at + way] = mirror(Point() - way, ahead);
                grid_[at + way + ahead] = mirror(Point() - way, Point() - ahead);
            }
            const BeamPath now = pathFrom({});
            if (const int worth = now[at].has(heading) ? worthOf(now, longest) : 0; worth > best.first) {
                best = {worth, grid_};
            }
            grid_ = before;
        }
        grid_ = best.second;
    }

    /// Until only this entry gives part 2. If it is not part 1's, that beam stays as it is, and far behind.
    bool makeBest(Entry winner) {
        const BeamPath kept = winner == Entry() ? BeamPath(grid_.size()) : pathFrom({});
        const auto worth = [&] {
            const int lead = leadOf(winner, beam::scoreEntries(grid_));
            return lead <= 0 ? lead - 1'000'000 : worthOf(pathFrom(winner), 2 * longest);
        };
        const auto places = [&] {
            std::vector<Point> tiles = tilesOn(pathFrom(winner));
            std::erase_if(tiles,
                          [&](Point at) { return kept[at].any() || at == firstTile(winner, grid_.size()); });
            return tiles;
        };
        climb(300, worth, places);
        return leadOf(winner, beam::scoreEntries(grid_)) > 0;
    }

    /// Part 1's path stays as it is, and few other beams still join it, so that part 2 costs a solver little.
    void turnOtherEntriesAway() {
        const BeamPath kept = pathFrom({});
        beam::Scores scores;
        const auto worth = [&] {
            scores = beam::scoreEntries(grid_);
            return -std::accumulate(
                scores.counts.begin(), scores.counts.end(), 0, [&](int sum, beam::Count lit) {
                    return sum + (lit >= scores.part1() ? 3 : lit > scores.part1() / 2 ? 1 : 0);
                });
        };
        const auto places = [&] {
            std::vector<Point> tiles;
            for (int i = 1; i < entryCount(grid_.size()); ++i) {
                const Entry entry = entryAt(i, grid_.size());
                Point at = firstTile(entry, grid_.size());
                for (int depth = 0; depth < 3 && scores.of(entry) > scores.part1() / 2; ++depth) {
                    if (grid_.contains(at) && !kept[at].any()) {
                        tiles.push_back(at);
                    }
                    at = at + offset(entry.heading());
                }
            }
            return tiles;
        };
        climb(900, worth, places);
    }

    static constexpr int longest = 14;

private:
    BeamPath pathFrom(Entry entry) const {
        beam::Tracer tracer(grid_, entry);
        tracer.finish();
        return std::move(tracer).headings();
    }

    /// Without the first tile, which has been chosen.
    static std::vector<Point> tilesOn(const BeamPath& path) {
        std::vector<Point> tiles;
        for (std::size_t i = 1; i < path.cells().size(); ++i) {
            if (path.cells()[i].any()) {
                tiles.push_back({int(i) % path.width(), int(i) / path.width()});
            }
        }
        return tiles;
    }

    int worthOf(const BeamPath& path, int length) const {
        return situationsOn(grid_, path) - 20 * std::max(0, statesOn(path) - length * side_) / side_;
    }

    static int leadOf(Entry winner, beam::Scores scores) {
        const int own = int(std::exchange(scores.counts[std::size_t(ordinal(winner, scores.size))], 0));
        return own - int(std::max(std::ranges::max(scores.counts), scores.part1() * 3 / 2));
    }

    /// `places` is asked right after `worth`, for each grid that is kept.
    void climb(int tries, const std::function<int()>& worth,
               const std::function<std::vector<Point>()>& places) {
        int best = worth();
        std::vector<Point> tiles = places();
        for (int left = triesFor(grid_.size(), tries); left > 0 && !tiles.empty(); --left) {
            control_.check();
            const Point at = tiles[random_.below(tiles.size())];
            const auto kinds = std::uint32_t(alphabet(Kind::Beam).size());
            const Cell was =
                std::exchange(grid_[at], Cell((grid_[at] + 1 + random_.below(kinds - 1)) % kinds));
            if (const int now = worth(); now > best || (now == best && left % 4 == 0)) {
                best = now;
                tiles = places();
            } else {
                grid_[at] = was;
            }
        }
    }

    Grid grid_;
    Random random_;
    const Control& control_;
    int side_;
};

struct SparsePlan {
    Tile firstTile = Tile::Empty;
    /// Of part 1's beam, in sides of the grid.
    int length = BeamGridSearch::longest;
    Side side = Side::Left;
    /// How far along its side the best entry is, in tenths.
    int along = 0;
    Tile winnersFirstTile = Tile::Empty;
    std::optional<Direction> ring = {};
};

/// Every first tile occurs, each end of each side wins once, and each side wins through an optic. In the
/// first grids the two answers lie far apart, which shows which number is which.
constexpr std::array<SparsePlan, 11> sparsePlans{
    {{Tile::Empty, 3, Side::Right, 10},
     {Tile::Backslash, 8, Side::Bottom, 10, Tile::Backslash},
     {Tile::Vertical, 5, Side::Top, 4, Tile::Horizontal},
     {Tile::Horizontal, 10, Side::Top, 10, Tile::Empty, Direction::South},
     {Tile::Backslash, 10, Side::Right, 0, Tile::Slash, Direction::East},
     {Tile::Empty, 14, Side::Bottom, 0},
     {Tile::Backslash, 14, Side::Top, 0, Tile::Backslash},
     {Tile::Empty, 14, Side::Left, 10, Tile::Slash},
     {Tile::Slash, 1, Side::Bottom, 7, Tile::Horizontal},
     {Tile::Empty, 14, Side::Right, 3, Tile::Vertical},
     {Tile::Empty, 20, Side::Left, 0}}};

Grid sparseContraption(Size size, const SparsePlan& plan, int index, const Control& control) {
    constexpr int attempts = 12;
    const Entry winner{plan.side, (sideLength(plan.side, size) - 1) * plan.along / 10};
    const double splitters = 0.4 / std::max(size.width, size.height);
    for (int attempt = 1;; ++attempt) {
        Random random(std::uint64_t(attempts * index + attempt));
        Grid grid(Kind::Beam, size);
        std::ranges::generate(grid.cells(), [&] {
            const double draw = random.fraction();
            return Cell(draw < splitters ? 3 + random.below(2) : draw < 0.1 ? 1 + random.below(2) : 0);
        });
        grid[firstTile(winner, size)] = Cell(plan.winnersFirstTile);
        grid[{0, 0}] = Cell(plan.firstTile);
        BeamGridSearch search(std::move(grid), random.bits(), control);
        search.enrichPartOne(plan.length);
        if (plan.ring) {
            search.plantRing(*plan.ring);
        }
        if (search.makeBest(winner) || attempt == attempts) {
            return search.grid();
        }
    }
}

struct WebPlan {
    int (*measure)(const Grid& grid) = nullptr;
    int candidates = 0;
};

constexpr std::array<WebPlan, 4> webPlans{
    {{longestQuietStretch, 1500},
     {ticksToLastNewTile, 1000},
     {recursionDepth, 400},
     {[](const Grid& grid) { return int(beam::trace(grid, {}).energized); }, 400}}};

constexpr int demandingContraptions = int(sparsePlans.size() + webPlans.size());

Grid webbedContraption(Size size, const WebPlan& plan, int index, const Control& control) {
    const double density = std::clamp(4.0 / std::max(size.width, size.height), 0.1, 0.5);
    const std::uint64_t firstSeed = std::uint64_t(index) << 20U;
    // Nobody waits for the search of those that are stored.
    const bool decidesVerdicts = size == realContraption && index < demandingContraptions;
    const int tries = triesFor(size, plan.candidates) * (decidesVerdicts ? 30 : 1);
    std::pair<int, Grid> best{-1, Grid(Kind::Beam, size)};
    for (int i = 0; i <= tries; ++i) {
        control.check();
        Grid grid = randomGrid(Kind::Beam, size, firstSeed + std::uint64_t(i), density);
        if (const int measure = plan.measure(grid); measure > best.first) {
            best = {measure, std::move(grid)};
        }
    }
    BeamGridSearch search(std::move(best.second), firstSeed, control);
    if (decidesVerdicts && plan.measure == recursionDepth) {
        // About the most that any entry reaches in 500 random grids.
        search.deepenPartOne(5100);
    }
    search.turnOtherEntriesAway();
    return search.grid();
}

Grid demandingContraption(Size size, int index, const Control& control) {
    const auto plan = std::size_t(index % demandingContraptions);
    return plan < sparsePlans.size()
               ? sparseContraption(size, sparsePlans[plan], index, control)
               : webbedContraption(size, webPlans[plan - sparsePlans.size()], index, control);
}

/// Without loops; one has no mirror, and one no splitter.
Grid easyContraption(Size size, int index) {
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
        .isExample = [](const Grid& grid) { return std::max(grid.width(), grid.height()) < 20; },
        .exampleAnswers = {46, 51},
        .sizeLike = [](Size own) { return std::max(own.width, own.height) <= 512 ? own : realContraption; },
        .isRealistic = [](const Grid&) { return true; },
        .easy = easyContraption,
        .demanding = demandingContraption,
        .demandingCount = demandingContraptions,
        .effort = beamEffort,
        .focus = focusOnBeam,
        .showsHangOfPartOne = isOnlyALoopOfPartOne,
        // A ring through each kind of splitter, and a beam that splits at one again and again.
        .hangsOfPartOne = {Grid::fromText(".\\.\n/-\\\n\\./"), Grid::fromText("\\/\\\n\\|.\n.\\/"),
                           Grid::fromText(".|-\n.-|\n...")}};
}

} // namespace glowgrid::debug
