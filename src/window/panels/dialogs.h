#pragma once

#include "glowgrid/core/grid.h"

#include <QString>

class QWidget;

/// Small modal questions. Each gives nothing if the user cancels.
namespace glowgrid {

struct RandomFill {
    std::uint64_t seed = 0;
    double density = 0;
};

struct NewGrid {
    Kind kind = Kind::Beam;
    Size size;
    std::optional<RandomFill> fill;
};

std::optional<NewGrid> askNewGrid(QWidget* parent, Kind kind);
std::optional<RandomFill> askRandomFill(QWidget* parent, Kind kind);
/// The area to crop to, which may reach outside the grid.
std::optional<Rect> askResize(QWidget* parent, Size size);
std::optional<Point> askCell(QWidget* parent, Size size, Point current);
std::optional<std::uint64_t> askCount(QWidget* parent, const QString& title, const QString& label,
                                      std::uint64_t current, std::uint64_t most);

} // namespace glowgrid
