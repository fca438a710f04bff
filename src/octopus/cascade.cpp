#include "glowgrid/octopus/cascade.h"

#include "glowgrid/core/memory.h"

#include <array>

namespace glowgrid::octopus {
namespace {

constexpr std::uint8_t flashLevel = 10;
constexpr std::uint32_t flashesPerReport = 1U << 14U;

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

Plane<std::uint8_t> risen(const Grid& grid, const Control& control) {
    auto levels = blankPlane<std::uint8_t>(grid.size(), control);
    for (int y = 0; y < grid.height(); ++y) {
        control.check();
        std::ranges::transform(grid.row(y), levels.row(y).begin(), [](Cell level) { return level + 1; });
    }
    return levels;
}

} // namespace

Cascade::Cascade(Grid before, const Control& control)
    : before_(std::move(before)), waves_(blankPlane<Wave>(before_.size(), control)) {
    const Size size = before_.size();
    Plane<std::uint8_t> levels = risen(before_, control);
    // No cell flashes twice, so the queue never has to move, which would hold up a cancellation.
    std::vector<Point> queue;
    queue.reserve(size.area());
    preferHugePages(queue.data(), size.area() * sizeof(Point));
    for (int y = 0; y < size.height; ++y) {
        control.check();
        for (int x = 0; x < size.width; ++x) {
            if (levels[{x, y}] == flashLevel) {
                queue.push_back({x, y});
            }
        }
    }

    for (std::size_t next = 0; next < queue.size();) {
        const std::size_t waveEnd = queue.size();
        flashesPerWave_.push_back(std::uint32_t(waveEnd - next));
        for (; next < waveEnd; ++next) {
            if (next % flashesPerReport == 0) {
                control.report(double(next) / double(size.area()));
            }
            waves_[queue[next]] = waveCount();
            forEachNeighbour(queue[next], size, [&](Point neighbour) {
                if (++levels[neighbour] == flashLevel) {
                    queue.push_back(neighbour);
                }
            });
        }
    }
}

Plane<std::uint8_t> Cascade::levelsAfter(Wave wave, const Control& control) const {
    Plane<std::uint8_t> levels = risen(before_, control);
    const int width = levels.width();
    // A row's flashes, with a dark cell at each end.
    std::vector<std::uint8_t> flashes(width + 2);
    std::uint8_t* const flashed = flashes.data() + 1;
    for (int y = 0; y < levels.height(); ++y) {
        control.report(double(y) / levels.height());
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
