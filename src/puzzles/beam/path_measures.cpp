#include "puzzles/beam/path_measures.h"

#include <bit>
#include <bitset>
#include <numeric>

namespace glowgrid::debug {
namespace {

/// Whether some tile would go dark without this ray: it leads to a tile that no other beam enters, before it
/// joins another beam.
bool isIndispensable(const Grid& grid, const BeamPath& path, beam::Ray ray) {
    constexpr int farthest = 30;
    for (int step = 0; step < farthest && grid.contains(ray.at); ++step) {
        if (path[ray.at] == ray.heading) {
            return true;
        }
        unsigned own = beam::exits(grid.tile(ray.at), ray.heading).bits();
        for (const Direction other : allDirections) {
            if (other != ray.heading && path[ray.at].has(other)) {
                own &= ~unsigned(beam::exits(grid.tile(ray.at), other).bits());
            }
        }
        if (own == 0) {
            return false;
        }
        ray.heading = Direction(std::countr_zero(own));
        ray.at = ray.at + offset(ray.heading);
    }
    return false;
}

class Situations {
public:
    void note(const Grid& grid, const BeamPath& path, beam::Ray ray) {
        const std::size_t first = (4 * std::size_t(grid[ray.at]) + std::size_t(ray.heading)) * each;
        seen_.set(first + headingCounts + std::size_t(std::popcount(path[ray.at].bits())) - 1);
        for (const Direction way : allDirections) {
            if (way != ray.heading && path[ray.at].has(way)) {
                seen_.set(first + otherHeadings + std::size_t(way));
            }
            if (!grid.contains(ray.at + offset(way))) {
                seen_.set(first + edges + std::size_t(way));
            }
        }
        if (const Point from = ray.at - offset(ray.heading); grid[ray.at] != 0 && grid.contains(from)) {
            seen_.set(first + tilesBefore + (grid[from] + 1U) / 2);
        }
    }

    /// To meet every optic from every side comes before all else.
    int worth() const {
        int basics = 0;
        for (std::size_t first = 0; first < seen_.size(); first += each) {
            basics += seen_[first + headingCounts] ? 1 : 0;
        }
        return int(seen_.count()) + 2 * basics;
    }

private:
    /// For each tile and heading: where each group of situations starts.
    static constexpr std::size_t headingCounts = 0;
    static constexpr std::size_t otherHeadings = 4;
    static constexpr std::size_t edges = 8;
    static constexpr std::size_t tilesBefore = 12;
    static constexpr std::size_t each = 15;

    std::bitset<alphabet(Kind::Beam).size() * allDirections.size() * each> seen_;
};

std::vector<beam::Count> litPerTickToLastNewTile(const Grid& grid) {
    beam::Tracer tracer(grid, {});
    tracer.finish();
    std::vector<beam::Count> lit(tracer.litPerTick().begin(), tracer.litPerTick().end());
    while (lit.back() == 0) {
        lit.pop_back();
    }
    return lit;
}

} // namespace

int situationsOn(const Grid& grid, const BeamPath& path) {
    Situations situations;
    for (int y = 0; y < grid.height(); ++y) {
        const std::span<const beam::Directions> row = path.row(y);
        for (int x = 0; x < grid.width(); ++x) {
            for (unsigned left = row[std::size_t(x)].bits(); left != 0; left &= left - 1) {
                const beam::Ray ray{{x, y}, Direction(std::countr_zero(left))};
                if (isIndispensable(grid, path, ray)) {
                    situations.note(grid, path, ray);
                }
            }
        }
    }
    return situations.worth();
}

int statesOn(const BeamPath& path) {
    return std::transform_reduce(path.cells().begin(), path.cells().end(), 0, std::plus(),
                                 [](beam::Directions in) { return std::popcount(in.bits()); });
}

int recursionDepth(const Grid& grid) {
    // Solvers differ in which half of a split beam they follow first, and the grid has to be deep for all.
    int least = std::numeric_limits<int>::max();
    for (const unsigned reversedAxes : {0U, 1U, 2U, 3U}) {
        BeamPath seen(grid.size());
        int deepest = 0;
        for (std::vector calls{std::pair(beam::Ray(), 1)}; !calls.empty();) {
            const auto [ray, depth] = calls.back();
            calls.pop_back();
            if (!grid.contains(ray.at) || seen[ray.at].has(ray.heading)) {
                continue;
            }
            seen[ray.at] |= ray.heading;
            deepest = std::max(deepest, depth);
            const beam::Directions exits = beam::exits(grid.tile(ray.at), ray.heading);
            for (const Direction any : allDirections) {
                const bool reversed = (reversedAxes >> (unsigned(any) % 2) & 1U) != 0;
                if (const Direction way = reversed ? opposite(any) : any; exits.has(way)) {
                    calls.emplace_back(beam::Ray{ray.at + offset(way), way}, depth + 1);
                }
            }
        }
        least = std::min(least, deepest);
    }
    return least;
}

int ticksToLastNewTile(const Grid& grid) {
    return int(litPerTickToLastNewTile(grid).size());
}

int longestQuietStretch(const Grid& grid) {
    int longest = 0;
    int quiet = 0;
    for (const beam::Count lit : litPerTickToLastNewTile(grid)) {
        quiet = lit == 0 ? quiet + 1 : 0;
        longest = std::max(longest, quiet);
    }
    return longest;
}

} // namespace glowgrid::debug
