// More flashes never delay a flash. So a cell's true wave lies between what a patch around it gives when
// nothing outside flashes and when everything outside does, at once. The patch grows until the two agree.

#include "glowgrid/octopus/cause.h"

#include <stdexcept>

namespace glowgrid::octopus {
namespace {

Cause causeIn(const Cascade& cascade, Point cell) {
    return {cascade.waves()[cell], cascade.raises(cell), cascade.chain(cell)};
}

Point wrapped(Point cell, Size size) {
    return {(cell.x % size.width + size.width) % size.width,
            (cell.y % size.height + size.height) % size.height};
}

/// Edges that wrap are unrolled, so `area` may reach past them.
Grid patchOf(const Grid& grid, Rect area) {
    Grid patch(Kind::Octopus, area.size());
    patch.setRules({Edges::Open, grid.rules().neighbours, grid.rules().threshold});
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            patch[{x, y}] = grid[wrapped(area.origin() + Point{x, y}, grid.size())];
        }
    }
    return patch;
}

/// With every cell `radius` away from `centre` about to flash.
Grid ringed(Grid patch, Point centre, int radius) {
    for (int along = -radius; along <= radius; ++along) {
        for (const Point away : {Point{along, -radius}, {along, radius}, {-radius, along}, {radius, along}}) {
            if (patch.contains(centre + away)) {
                patch[centre + away] = patch.rules().threshold;
            }
        }
    }
    return patch;
}

} // namespace

Cause causeOf(const Grid& before, Point cell, const Control& control) {
    before.require(Kind::Octopus);
    if (!before.contains(cell)) {
        throw std::invalid_argument("the cell is not on the grid");
    }
    for (int radius = 4; 2 * radius < maxSide; radius *= 2) {
        const Rect square{cell.x - radius, cell.y - radius, 2 * radius + 1, 2 * radius + 1};
        const Rect area = before.rules().edges == Edges::Wrap ? square : square.intersected(before.bounds());
        if (area.size().area() > before.size().area() / 4) {
            break;
        }
        const Point centre = cell - area.origin();
        const Cascade alone(patchOf(before, area), control.quiet());
        const Cascade helped(ringed(alone.before(), centre, radius), control.quiet());
        Cause cause = causeIn(alone, centre);
        // A flash moves a cell a wave, so nothing outside can have touched a chain that is shorter than the
        // radius.
        if (cause.wave < Wave(radius) && cause.wave == helped.waves()[centre] &&
            cause.raises == helped.raises(centre)) {
            const auto onGrid = [&](Point& place) { place = wrapped(place + area.origin(), before.size()); };
            std::ranges::for_each(cause.raises, onGrid, &Raise::from);
            std::ranges::for_each(cause.chain, onGrid);
            return cause;
        }
    }
    return causeIn(Cascade(before, control), cell);
}

} // namespace glowgrid::octopus
