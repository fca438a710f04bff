#include "services/debug/trials.h"

#include "glowgrid/core/random_grid.h"
#include "glowgrid/core/transform.h"
#include "services/debug/recipe.h"
#include "services/debug/words.h"
#include "services/io/error.h"

#include <random>

namespace glowgrid::debug {

Trials::Trials(const CheckOptions& options) : options_(options) {
    if (options.input && options.input->kind() != options.kind) {
        throw io::Error(options.kind == Kind::Beam ? tr("The input is an octopus grid, not a beam grid.")
                                                   : tr("The input is a beam grid, not an octopus grid."));
    }
    if (options.shape == Shape::Fixed &&
        !Size{maxSide, maxSide}.contains({options.size.width - 1, options.size.height - 1})) {
        throw io::Error(tr("Both sides of the size must be 1 to %1.").arg(maxSide));
    }
}

std::optional<Size> Trials::fixedSize() const {
    if (options_.shape == Shape::LikeThePuzzle && options_.kind == Kind::Octopus) {
        return Size{10, 10};
    }
    return options_.shape == Shape::Fixed ? std::optional(options_.size) : std::nullopt;
}

std::optional<Answer> Trials::fairAnswer(const Grid& grid, const Control& control) const {
    // Real inputs synchronise within a few hundred steps, and solvers often give up at a thousand.
    constexpr std::uint64_t patience = 999;
    // Many solvers work out both parts whichever they are asked for.
    if (options_.kind == Kind::Octopus &&
        (options_.part == Part::Two || options_.shape == Shape::LikeThePuzzle)) {
        // One that looks before it steps would answer 0 for a grid that starts in unison.
        const bool inUnison =
            grid.size().area() > 1 &&
            std::ranges::count(grid.cells(), grid.cells().front()) == std::ssize(grid.cells());
        const std::optional<Answer> step = expectedAnswer(grid, Part::Two, patience, control).answer;
        if (inUnison || !step) {
            return std::nullopt;
        }
    }
    return expectedAnswer(grid, options_.part, patience, control).answer;
}

Size Trials::fitted(Size wanted) const {
    const int side = std::max(wanted.width, wanted.height);
    return fixedSize().value_or(options_.shape == Shape::Any ? wanted : Size{side, side});
}

std::vector<Grid> Trials::edgeCases() const {
    std::vector<Grid> cases;
    const auto add = [&](const Grid& grid) {
        Grid fit = cropped(grid, Rect::of(fitted(grid.size())));
        if (std::ranges::find(cases, fit) == cases.end()) {
            cases.push_back(std::move(fit));
        }
    };
    for (const Recipe& recipe : recipes(options_.kind)) {
        add(Grid::fromText(recipe.example));
    }
    const auto highest = Cell(alphabet(options_.kind).size() - 1);
    for (const Size wanted : {Size{1, 1}, {3, 3}, {4, 1}, {1, 4}}) {
        const Size size = fitted(wanted);
        for (Cell value = options_.kind == Kind::Beam ? 0 : highest - 2; value <= highest; ++value) {
            add(Grid(options_.kind, size, value));
            for (const Point odd :
                 {Point{size.width / 2, size.height / 2}, {size.width - 1, size.height - 1}}) {
                Grid grid(options_.kind, size, value);
                grid[odd] = value == highest ? 0 : highest;
                add(grid);
            }
        }
    }
    std::ranges::stable_sort(cases, {}, [](const Grid& grid) { return grid.size().area(); });
    return cases;
}

Size Trials::randomSize(int index, std::uint64_t seed) const {
    constexpr int largestUsual = 16;
    const int left = options_.randomGrids - index;
    // The last few beam grids are large, for faults of depth and overflow; part 2 costs solvers far more.
    const int full = options_.part == Part::One ? 110 : 40;
    const int side = options_.kind == Kind::Beam && left <= 6
                         ? full - 5 * (left - 1)
                         : 2 + index * (largestUsual - 1) / options_.randomGrids;
    const int other = 1 + int(seed % std::uint64_t(side));
    return fitted(index % 2 == 0 ? Size{side, other} : Size{other, side});
}

Grid Trials::random(int index, const Control& control) const {
    return drawn(index, std::bind_front(&Trials::randomSize, this, index), control);
}

Grid Trials::witness(int index, const Control& control) const {
    return drawn(
        index,
        [&](std::uint64_t) {
            return fitted({4 + index, 4 + index});
        },
        control);
}

Grid Trials::drawn(int index, const std::function<Size(std::uint64_t)>& sizeFor,
                   const Control& control) const {
    std::seed_seq seeds{std::uint32_t(options_.seed), std::uint32_t(options_.seed >> 32U),
                        std::uint32_t(index)};
    std::mt19937_64 nextSeed(seeds);
    const Size size = sizeFor(nextSeed());
    if (options_.kind == Kind::Beam) {
        // Most random beams leave at once and test little, so take the longest of a few.
        const double density =
            std::clamp(double(2 + index % 4) / std::max(size.width, size.height), 0.1, 0.7);
        std::vector<Grid> grids;
        std::generate_n(std::back_inserter(grids), 6,
                        [&] { return randomGrid(Kind::Beam, size, nextSeed(), density); });
        return std::ranges::max(
            grids, {}, [&](const Grid& grid) { return expectedAnswer(grid, Part::One, {}, control).answer; });
    }
    // Large grids synchronise only if most of their octopuses start alike.
    constexpr int attempts = 12;
    for (int attempt = 0;; ++attempt) {
        const double density = attempt < attempts / 2 ? 1 : std::ldexp(1, attempts / 2 - attempt - 1);
        Grid grid = randomGrid(Kind::Octopus, size, nextSeed(), density);
        if (attempt == attempts || fairAnswer(grid, control)) {
            return grid;
        }
    }
}

} // namespace glowgrid::debug
