// The stepping kernels pass flashes on in whatever order is quickest, so they know nothing of waves. Here a
// breadth-first search takes one step again, a wave a layer, on a byte for each level.

#include "glowgrid/octopus/cascade.h"

#include "glowgrid/core/memory.h"
#include "glowgrid/core/pace.h"

#include <array>
#include <bit>
#include <cstring>

namespace glowgrid::octopus {
namespace {

constexpr std::uint8_t flashLevel = 10;

template <typename Visit>
void forEachNeighbour(Point cell, Size size, Visit visit) {
    static constexpr std::array<Point, 8> around{
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    for (const Point step : around) {
        if (size.contains(cell + step)) {
            visit(cell + step);
        }
    }
}

/// The flashes of a step in the order in which they happen.
class Spread {
public:
    Spread(const Grid& grid, const Control& control)
        : levels_(blankPlane<std::uint8_t>({grid.width() + 3, grid.height() + 2}, control)),
          queue_(std::make_unique_for_overwrite<Place[]>(grid.size().area() + 1)) {
        preferHugePages(queue_.get(), grid.size().area() * sizeof(Place));
        for (int y = 0; y < grid.height(); ++y) {
            control.check();
            const auto row = levels_.row(y + 1).subspan(1, grid.width());
            std::ranges::transform(grid.row(y), row.begin(), [](Cell level) { return level + 1 + bias; });
            std::size_t end = end_;
            for (std::size_t x = 0; x < row.size(); ++x) {
                queue_[end] = {std::uint16_t(x), std::uint16_t(y)};
                end += std::size_t(row[x] == flashLevel + bias);
            }
            end_ = end;
        }
    }

    std::size_t flashes() const { return end_; }

    /// Raises the neighbours of the nth flash, and returns its cell.
    Point passOn(std::size_t nth) {
        const std::size_t stride = levels_.width();
        const Point cell{queue_[nth].x, queue_[nth].y};
        std::uint8_t* const corner = &levels_[cell];
        // Four bytes of a row at once, of which three rise. The cell's own rise changes nothing.
        constexpr std::uint32_t rise = 0x010101;
        std::uint32_t crossed = 0;
        for (unsigned row = 0; row < 3; ++row) {
            std::uint32_t old = 0;
            std::memcpy(&old, corner + row * stride, sizeof old);
            const std::uint32_t raised = old + rise;
            std::memcpy(corner + row * stride, &raised, sizeof raised);
            crossed |= (raised & ~old & (rise << 7U)) >> (7 - row);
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

    /// A level gets its top bit as it reaches flashLevel. The border starts at 0, and so never does.
    static constexpr std::uint8_t bias = 0x80 - flashLevel;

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
    // A row's flashes, with a dark cell at each end.
    std::vector<std::uint8_t> flashes(width + 2);
    std::uint8_t* const flashed = flashes.data() + 1;
    for (int y = 0; y < levels.height(); ++y) {
        control.report(double(y) / levels.height());
        std::ranges::transform(before_.row(y), levels.row(y), levels.row(y).begin(),
                               [](Cell level, std::uint8_t raises) { return level + 1 + raises; });
        std::ranges::transform(waves_.row(y), flashed, [wave](Wave own) { return own != 0 && own <= wave; });
        for (int near = std::max(y - 1, 0); near <= std::min(y + 1, levels.height() - 1); ++near) {
            std::uint8_t* const row = levels.row(near).data();
            const std::uint8_t straight = near == y ? 0 : 1;
            for (int x = 0; x < width; ++x) {
                row[x] += flashed[x - 1] + (flashed[x] & straight) + flashed[x + 1];
            }
        }
    }
    return levels;
}

std::vector<Raise> Cascade::raises(Point cell) const {
    std::vector<Raise> found;
    forEachNeighbour(cell, waves_.size(), [&](Point neighbour) {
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
        forEachNeighbour(links[wave - 1], waves_.size(), [&](Point neighbour) {
            if (waves_[neighbour] == wave - 1) {
                links[wave - 2] = neighbour;
            }
        });
    }
    return links;
}

} // namespace glowgrid::octopus
