// Delta debugging with three moves: cut lines out, blank cells, and slide the rest towards the origin. Each
// starts with big strides and halves them, as every try costs a run of the user's program.

#include "debugger/grids/shrink.h"

#include "glowgrid/core/transform.h"
#include "services/puzzle/puzzle.h"

#include <set>
#include <utility>

namespace glowgrid::debug {
namespace {

/// Some neighbouring rows or columns.
struct Band {
    int start = 0;
    int count = 0;

    int source(int line) const { return line < start ? line : line + count; }
};

Grid without(const Grid& grid, Band columns, Band rows) {
    Grid rest(grid.kind(), {grid.width() - columns.count, grid.height() - rows.count});
    for (int y = 0; y < rest.height(); ++y) {
        for (int x = 0; x < rest.width(); ++x) {
            rest[{x, y}] = grid[{columns.source(x), rows.source(y)}];
        }
    }
    return rest;
}

class Shrinker {
public:
    Shrinker(Grid grid, Shape shape, const std::function<bool(const Grid&)>& stillFails)
        : grid_(std::move(grid)), shape_(shape), stillFails_(stillFails) {}

    void run() {
        tried_.insert(keyOf(grid_));
        for (std::optional<Grid> before; before != grid_;) {
            before = grid_;
            simplifyPath();
            cutBlankLines();
            cutCorners();
            blankCells();
            cutLines();
            if (before == grid_) {
                cutCrosses();
            }
        }
    }

private:
    /// A collision only loses one try.
    static std::size_t keyOf(const Grid& grid) { return std::hash<std::string>()(grid.text()); }

    bool attempt(Grid simpler) {
        if (!tried_.insert(keyOf(simpler)).second || !stillFails_(simpler)) {
            return false;
        }
        grid_ = std::move(simpler);
        return true;
    }

    bool attemptCut(Band columns, Band rows) {
        if (std::min(columns.start, rows.start) < 0 || columns.start + columns.count > grid_.width() ||
            rows.start + rows.count > grid_.height() || columns.count == grid_.width() ||
            rows.count == grid_.height()) {
            return false;
        }
        return attemptInShape(without(grid_, columns, rows));
    }

    /// What is cut is made up with blanks at the far end if the shape demands it.
    bool attemptInShape(const Grid& rest) {
        const int side = std::max(rest.width(), rest.height());
        const Size size = shape_ == Shape::Any     ? rest.size()
                          : shape_ == Shape::Fixed ? grid_.size()
                                                   : Size{side, side};
        return attempt(cropped(rest, Rect::of(size)));
    }

    int longestSide() const { return std::max(grid_.width(), grid_.height()); }

    /// All at once, but for those along the edges.
    void cutBlankLines() {
        Grid rest = grid_;
        for (int y = rest.height() - 2; y > 0; --y) {
            rest =
                filledCells(cropped(rest, {0, y, rest.width(), 1})) == 0 ? without(rest, {}, {y, 1}) : rest;
        }
        for (int x = rest.width() - 2; x > 0; --x) {
            rest =
                filledCells(cropped(rest, {x, 0, 1, rest.height()})) == 0 ? without(rest, {x, 1}, {}) : rest;
        }
        attemptInShape(rest);
    }

    void cutCorners() {
        for (int count = longestSide() / 2; count > 0; count /= 2) {
            while (attemptCut({grid_.width() - count, count}, {grid_.height() - count, count}) ||
                   attemptCut({0, count}, {0, count})) {
            }
        }
    }

    void cutLines() {
        for (int count = longestSide() / 2; count > 0; count /= 2) {
            for (int start = 0; start < longestSide(); start += count) {
                const Band band{start, count};
                while (attemptCut(band, band) || attemptCut(band, {}) || attemptCut({}, band)) {
                }
            }
        }
    }

    /// Any row with any column, which is worth its many tries only on a small square.
    void cutCrosses() {
        constexpr int largest = 7;
        for (int y = 0; shape_ == Shape::LikeThePuzzle && longestSide() <= largest && y < grid_.height();
             ++y) {
            for (int x = 0; x < grid_.width(); ++x) {
                attemptCut({x, 1}, {y, 1});
            }
        }
    }

    /// Guesses that often remove many optics in one try, and some that blanking alone cannot.
    void simplifyPath() {
        if (const auto simplify = puzzleOf(grid_).trialGrids().simplify) {
            simplify(grid_, std::bind_front(&Shrinker::attempt, this));
        }
    }

    void blankCells() {
        for (std::size_t count = filledCells(grid_); count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
            // From the end, which a beam from the top left is least likely to need.
            for (std::size_t end = grid_.cells().size(); end > 0;) {
                Grid fewer = grid_;
                for (std::size_t blanked = 0; blanked < count && end > 0;) {
                    blanked += std::exchange(fewer.cells()[--end], 0) != 0 ? 1 : 0;
                }
                attempt(std::move(fewer));
            }
        }
    }

    Grid grid_;
    Shape shape_;
    const std::function<bool(const Grid&)>& stillFails_;
    std::set<std::size_t> tried_;
};

} // namespace

std::size_t filledCells(const Grid& grid) {
    return grid.cells().size() - std::size_t(std::ranges::count(grid.cells(), 0));
}

void shrink(Grid grid, Shape shape, const std::function<bool(const Grid&)>& stillFails) {
    Shrinker(std::move(grid), shape, stillFails).run();
}

} // namespace glowgrid::debug
