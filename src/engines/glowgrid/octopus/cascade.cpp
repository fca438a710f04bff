// The stepping kernels pass flashes on in whatever order is quickest, so they know nothing of waves. Here a
// breadth-first search takes one step again, a wave a layer, on a byte for each level.

#include "glowgrid/octopus/cascade.h"

#include "glowgrid/core/memory.h"
#include "glowgrid/core/pace.h"
#include "glowgrid/octopus/neighbours.h"

#include <bit>
#include <cstring>

namespace glowgrid::octopus {
namespace {

/// The flashes of a step in the order in which they happen.
class Spread {
public:
    Spread(const Grid& grid, const Control& control)
        : size_(grid.size()), rules_(grid.rules()),
          levels_(blankPlane<std::uint8_t>({grid.width() + 3, grid.height() + 2}, control)),
          queue_(std::make_unique_for_overwrite<Place[]>(grid.size().area() + 1)) {
        preferHugePages(queue_.get(), grid.size().area() * sizeof(Place));
        for (int y = 0; y < grid.height(); ++y) {
            control.check();
            const auto row = levels_.row(y + 1).subspan(1, grid.width());
            std::ranges::transform(grid.row(y), row.begin(),
                                   [bias = flashing - rules_.threshold](Cell level) { return level + bias; });
            std::size_t end = end_;
            for (std::size_t x = 0; x < row.size(); ++x) {
                queue_[end] = {std::uint16_t(x), std::uint16_t(y)};
                end += std::size_t(row[x] >= flashing);
            }
            end_ = end;
        }
    }

    std::size_t flashes() const { return end_; }

    /// Raises the neighbours of the nth flash, and returns its cell.
    Point passOn(std::size_t nth) {
        const std::size_t stride = levels_.width();
        const Point cell{queue_[nth].x, queue_[nth].y};
        if (rules_.edges == Edges::Wrap && !Rect{1, 1, size_.width - 2, size_.height - 2}.contains(cell)) {
            passOverEdge(cell);
            return cell;
        }
        std::uint8_t* const corner = &levels_[cell];
        // Four bytes of a row at once, of which three rise. The cell's own rise changes nothing.
        constexpr std::uint32_t three = 0x010101;
        const std::uint32_t across = rules_.neighbours == Neighbours::Eight ? three : 0x000100;
        std::uint32_t crossed = 0;
        for (unsigned row = 0; row < 3; ++row) {
            std::uint32_t old = 0;
            std::memcpy(&old, corner + row * stride, sizeof old);
            const std::uint32_t raised = old + (row == 1 ? three : across);
            std::memcpy(corner + row * stride, &raised, sizeof raised);
            crossed |= (raised & ~old & (three << 7U)) >> (7 - row);
        }
        for (; crossed != 0; crossed &= crossed - 1) {
            const int bit = std::countr_zero(crossed);
            queue_[end_++] = {std::uint16_t(cell.x + bit / 8 - 1), std::uint16_t(cell.y + bit % 8 - 1)};
        }
        return cell;
    }

private:
    struct Place {
        std::uint16_t x;
        std::uint16_t y;
    };
    static_assert(std::endian::native == std::endian::little);

    /// Levels are biased to get their top bit as they pass the threshold. The border starts at 0, and never
    /// does.
    static constexpr std::uint8_t flashing = 0x80;

    void passOverEdge(Point cell) {
        forEachNeighbour(cell, size_, rules_, [this](Point other) {
            if (++levels_[other + Point{1, 1}] == flashing) {
                queue_[end_++] = {std::uint16_t(other.x), std::uint16_t(other.y)};
            }
        });
    }

    Size size_;
    Rules rules_;
    Plane<std::uint8_t> levels_;
    /// No cell flashes twice, so this never has to move, which would hold up a cancellation.
    std::unique_ptr<Place[]> queue_;
    std::size_t end_ = 0;
};

} // namespace

Cascade::Cascade(Grid before, const Control& control)
    : before_(std::move(before)), waves_(blankPlane<Wave>(before_.size(), control)) {
    before_.require(Kind::Octopus);
    Spread spread(before_, control);
    Pace pace;
    for (std::size_t next = 0; next < spread.flashes();) {
        const std::size_t waveEnd = spread.flashes();
        flashesPerWave_.push_back(std::uint32_t(waveEnd - next));
        for (; next < waveEnd; ++next) {
            if (pace.due()) {
                control.report(double(next) / double(before_.size().area()));
            }
            waves_[spread.passOn(next)] = waveCount();
        }
    }
}

Plane<std::uint8_t> Cascade::levelsAfter(Wave wave, const Control& control) const {
    auto levels = blankPlane<std::uint8_t>(before_.size(), control);
    const int width = levels.width();
    const int height = levels.height();
    const bool wraps = before_.rules().edges == Edges::Wrap;
    // A row's flashes, with the cells beyond its ends.
    std::vector<std::uint8_t> flashes(width + 2);
    std::uint8_t* const flashed = flashes.data() + 1;
    for (int y = 0; y < height; ++y) {
        control.report(double(y) / height);
        std::ranges::transform(before_.row(y), levels.row(y), levels.row(y).begin(),
                               [](Cell level, std::uint8_t raises) { return level + 1 + raises; });
        std::ranges::transform(waves_.row(y), flashed, [wave](Wave own) { return own != 0 && own <= wave; });
        if (wraps) {
            flashed[-1] = flashed[width - 1];
            flashed[width] = flashed[0];
        }
        for (int other = y - 1; other <= y + 1; ++other) {
            if (!wraps && (other < 0 || other == height)) {
                continue;
            }
            std::uint8_t* const row = levels.row((other + height) % height).data();
            const std::uint8_t straight = other == y ? 0 : 1;
            const std::uint8_t aside = other == y || before_.rules().neighbours == Neighbours::Eight ? 3 : 0;
            for (int x = 0; x < width; ++x) {
                row[x] += ((flashed[x - 1] + flashed[x + 1]) & aside) + (flashed[x] & straight);
            }
        }
    }
    return levels;
}

std::vector<Raise> Cascade::raises(Point cell) const {
    std::vector<Raise> found;
    forEachNeighbour(cell, waves_.size(), before_.rules(), [&](Point neighbour) {
        if (waves_[neighbour] != 0) {
            found.push_back({neighbour, waves_[neighbour]});
        }
    });
    std::ranges::stable_sort(found, {}, &Raise::wave);
    return found;
}

std::vector<Point> Cascade::chain(Point cell) const {
    std::vector<Point> links(waves_.contains(cell) ? waves_[cell] : 0, cell);
    for (auto wave = Wave(links.size()); wave > 1; --wave) {
        forEachNeighbour(links[wave - 1], waves_.size(), before_.rules(), [&](Point neighbour) {
            if (waves_[neighbour] == wave - 1) {
                links[wave - 2] = neighbour;
            }
        });
    }
    return links;
}

} // namespace glowgrid::octopus
