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
    std::vector<Point> flashing;
    for (int y = 0; y < size.height; ++y) {
        control.check();
        for (int x = 0; x < size.width; ++x) {
            if (levels[{x, y}] == flashLevel) {
                flashing.push_back({x, y});
            }
        }
    }

    std::vector<Point> next;
    for (std::uint32_t flashed = 0; !flashing.empty(); flashing.swap(next)) {
        flashesPerWave_.push_back(std::uint32_t(flashing.size()));
        next.clear();
        for (const Point cell : flashing) {
            if (flashed++ % flashesPerReport == 0) {
                control.report(double(flashed) / double(size.area()));
            }
            waves_[cell] = waveCount();
            forEachNeighbour(cell, size, [&](Point neighbour) {
                if (++levels[neighbour] == flashLevel) {
                    next.push_back(neighbour);
                }
            });
        }
    }
}

Plane<std::uint8_t> Cascade::levelsAfter(Wave wave, const Control& control) const {
    Plane<std::uint8_t> levels = risen(before_, control);
    for (int y = 0; y < levels.height(); ++y) {
        control.report(double(y) / levels.height());
        for (int x = 0; x < levels.width(); ++x) {
            if (const Wave own = waves_[{x, y}]; own != 0 && own <= wave) {
                forEachNeighbour({x, y}, levels.size(), [&](Point neighbour) { ++levels[neighbour]; });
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
