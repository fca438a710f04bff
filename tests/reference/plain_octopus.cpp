#include "reference/plain_octopus.h"

#include <array>
#include <cstdlib>
#include <unordered_map>

namespace glowgrid::plain {

Octopuses::Octopuses(const Grid& grid)
    : rules_(grid.rules()), levels_({grid.width() + 2, grid.height() + 2}) {
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::copy(grid.row(y), &levels_[{1, y + 1}]);
    }
}

std::vector<Point> neighbours(const Grid& grid, Point cell) {
    std::vector<Point> found;
    found.reserve(8);
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            const int distance = std::abs(dx) + std::abs(dy);
            Point other{cell.x + dx, cell.y + dy};
            if (grid.rules().edges == Edges::Wrap) {
                other = {(other.x + grid.width()) % grid.width(), (other.y + grid.height()) % grid.height()};
            }
            if (grid.contains(other) &&
                (distance == 1 || (distance == 2 && grid.rules().neighbours == Neighbours::Eight))) {
                found.push_back(other);
            }
        }
    }
    return found;
}

std::uint32_t Octopuses::stepVariant() {
    Grid levels = grid();
    std::vector<Point> flashed;
    for (int y = 0; y < levels.height(); ++y) {
        for (int x = 0; x < levels.width(); ++x) {
            if (++levels[{x, y}] > rules_.threshold) {
                flashed.push_back({x, y});
            }
        }
    }
    for (std::size_t next = 0; next < flashed.size(); ++next) {
        for (const Point other : neighbours(levels, flashed[next])) {
            if (levels[other]++ == rules_.threshold) {
                flashed.push_back(other);
            }
        }
    }
    for (const Point cell : flashed) {
        levels[cell] = 0;
    }
    *this = Octopuses(levels);
    return std::uint32_t(flashed.size());
}

std::uint32_t Octopuses::step() {
    if (!rules_.standard()) {
        return stepVariant();
    }
    const int width = levels_.width();
    const int height = levels_.height();
    std::uint8_t* const levels = levels_.cells().data();
    const auto raise = [&](std::uint32_t cell) {
        if (++levels[cell] == 10) {
            queue_.push_back(cell);
        }
    };
    queue_.clear();
    for (int y = 1; y < height - 1; ++y) {
        for (int x = 1; x < width - 1; ++x) {
            raise(y * width + x);
        }
    }
    const std::array around{-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
    for (std::size_t next = 0; next < queue_.size();) {
        const std::uint32_t cell = queue_[next++];
        for (const int offset : around) {
            raise(cell + offset);
        }
    }
    for (const std::uint32_t cell : queue_) {
        levels[cell] = 0;
    }
    // The border gains three at most in a step, so clearing it each time keeps it from flashing.
    std::ranges::fill(levels_.row(0), 0);
    std::ranges::fill(levels_.row(height - 1), 0);
    for (int y = 0; y < height; ++y) {
        levels_.row(y).front() = levels_.row(y).back() = 0;
    }
    return std::uint32_t(queue_.size());
}

Grid Octopuses::grid() const {
    Grid grid(Kind::Octopus, {levels_.width() - 2, levels_.height() - 2});
    grid.setRules(rules_);
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::copy(levels_.row(y + 1).subspan(1, grid.width()), grid.row(y).begin());
    }
    return grid;
}

Plane<std::uint32_t> waves(const Grid& grid) {
    Plane<std::uint32_t> waves(grid.size());
    const auto raisesBefore = [&](Point cell, std::uint32_t wave) {
        int raises = 0;
        for (const Point other : neighbours(grid, cell)) {
            raises += int(waves[other] != 0 && waves[other] < wave);
        }
        return raises;
    };
    bool spreading = true;
    for (std::uint32_t wave = 1; spreading; ++wave) {
        spreading = false;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                if (waves[{x, y}] == 0 &&
                    grid[{x, y}] + 1 + raisesBefore({x, y}, wave) > grid.rules().threshold) {
                    waves[{x, y}] = wave;
                    spreading = true;
                }
            }
        }
    }
    return waves;
}

Life live(const Grid& grid, std::size_t limit) {
    Life life{{grid}, {0}, {}};
    std::unordered_map<std::string, std::size_t> stepOf{{grid.text(), 0}};
    Octopuses octopuses(grid);
    for (std::size_t step = 1; step <= limit && !life.repeats; ++step) {
        life.flashes.push_back(octopuses.step());
        life.grids.push_back(octopuses.grid());
        if (const auto [known, isNew] = stepOf.emplace(life.grids.back().text(), step); !isNew) {
            life.repeats = known->second;
        }
    }
    return life;
}

} // namespace glowgrid::plain
