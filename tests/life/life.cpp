// A third puzzle, to show that one needs nothing but a Puzzle and a call to addPuzzle().

#include "life/life.h"

#include "services/puzzle/puzzle.h"

#include <QPainter>

namespace glowgrid::test {
namespace {

class LifeStyle : public render::Style {
public:
    LifeStyle() {
        shades_[1] = render::litShade + render::fullShade;
        colours_.fill(qRgb(10, 14, 24));
        std::fill(colours_.begin() + render::litShade, colours_.end(), qRgb(90, 255, 140));
    }
    void paint(QPainter& painter, render::Look look, int side) const override {
        painter.fillRect(0, 0, side, side, QColor(colour(shade(look))));
    }
    QString state(render::Look /*look*/) const override { return {}; }
};

const render::Style& lifeStyle() {
    static const LifeStyle style;
    return style;
}

Grid nextGeneration(const Grid& grid) {
    Grid next = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            int block = 0;
            for (int i = 0; i < 9; ++i) {
                const Point near{x + i % 3 - 1, y + i / 3 - 1};
                block += grid.contains(near) ? grid[near] : 0;
            }
            next[{x, y}] = block == 3 || (block == 4 && grid[{x, y}] == 1) ? 1 : 0;
        }
    }
    return next;
}

Figure population(const Grid& grid) {
    return {std::ranges::count(grid.cells(), 1)};
}

class LifeDriver : public Driver {
public:
    explicit LifeDriver(const Grid& grid) : generations_{std::make_shared<Grid>(grid)} {}

    void runTo(const Position& position, const Control& control) override {
        while (generations_.size() <= position.time) {
            control.check();
            generations_.push_back(std::make_shared<Grid>(nextGeneration(*generations_.back())));
        }
    }

    Frame frame(const Position& position, const Control& control) override {
        runTo(position, control);
        const GridPtr now = generations_[position.time];
        return {.scene = bareScene(now),
                .time = position.time,
                .figures = {{position.time}, population(*now)},
                .chart = extendChart(position, control),
                .stepped = position.time > 0 ? std::optional(SteppedGrid{now, position.time}) : std::nullopt,
                .resultText = [now] { return now->text(); }};
    }

    std::shared_ptr<const Chart> extendChart(const Position& position, const Control& control) override {
        runTo({position.horizon}, control);
        Chart chart{{}, position.horizon, position.horizon};
        for (Time time = 1; time <= position.horizon; ++time) {
            const auto alive = std::uint32_t(*population(*generations_[time]).number);
            chart.bars.push_back({alive, alive});
        }
        return std::make_shared<Chart>(chart);
    }

    std::size_t memoryUsed() const override { return generations_.size() * generations_[0]->size().area(); }

private:
    std::vector<GridPtr> generations_;
};

} // namespace

void addLife() {
    addPuzzle({.kind = addKind({"life", "_o"}),
               .words = {"Life",
                         "cells that live and die",
                         {"dead", "alive"},
                         "&Turn Cell",
                         "Generation",
                         "Population",
                         {"Generation", "Alive"},
                         "Go to the &Start",
                         "A range of generations",
                         "Press Space to play."},
               .newGridSize = {5, 5},
               .turned = {1, 0},
               .style = lifeStyle,
               .makeDriver = [](const Grid& grid) -> std::unique_ptr<Driver> {
                   return std::make_unique<LifeDriver>(grid);
               },
               .findResults =
                   [](const Grid& grid, int, const Control&, const Publish& publish) {
                       publish({population(grid), population(nextGeneration(grid)), {}, Position()});
                   }});
}

} // namespace glowgrid::test
