#include "glowgrid/core/transform.h"

namespace glowgrid {
namespace {

bool rotates(Transform transform) {
    return transform == Transform::RotateClockwise || transform == Transform::RotateAnticlockwise;
}

Tile turned(Tile tile, Transform transform) {
    switch (tile) {
    case Tile::Slash: return Tile::Backslash;
    case Tile::Backslash: return Tile::Slash;
    case Tile::Horizontal: return rotates(transform) ? Tile::Vertical : tile;
    case Tile::Vertical: return rotates(transform) ? Tile::Horizontal : tile;
    case Tile::Empty: break;
    }
    return tile;
}

} // namespace

Size transformed(Size size, Transform transform) {
    return rotates(transform) ? Size{size.height, size.width} : size;
}

Point transformed(Point point, Size size, Transform transform) {
    const Point far{size.width - 1 - point.x, size.height - 1 - point.y};
    switch (transform) {
    case Transform::FlipHorizontal: return {far.x, point.y};
    case Transform::FlipVertical: return {point.x, far.y};
    case Transform::RotateClockwise: return {far.y, point.x};
    case Transform::RotateAnticlockwise: break;
    }
    return {point.y, far.x};
}

Entry transformed(Entry entry, Size size, Transform transform) {
    const Point outside = transformed(firstTile(entry, size) - offset(entry.heading()), size, transform);
    const Size after = transformed(size, transform);
    if (outside.x < 0 || outside.x == after.width) {
        return {outside.x < 0 ? Side::Left : Side::Right, outside.y};
    }
    return {outside.y < 0 ? Side::Top : Side::Bottom, outside.x};
}

Grid transformed(const Grid& grid, Transform transform) {
    return transformed(grid, transform, {});
}

Grid transformed(const Grid& grid, Transform transform, const Control& control) {
    Grid result(grid.kind(), transformed(grid.size(), transform));
    result.setRules(grid.rules());
    for (int y = 0; y < grid.height(); ++y) {
        control.report(double(y) / grid.height());
        for (int x = 0; x < grid.width(); ++x) {
            const Point from{x, y};
            result[transformed(from, grid.size(), transform)] =
                grid.kind() == Kind::Beam ? Cell(turned(grid.tile(from), transform)) : grid[from];
        }
    }
    return result;
}

Grid cropped(const Grid& grid, Rect area) {
    Grid result(grid.kind(), area.size());
    result.setRules(grid.rules());
    stamp(result, grid, Point{} - area.origin());
    return result;
}

void stamp(Grid& grid, const Grid& piece, Point origin) {
    const Rect target = Rect::of(piece.size(), origin).intersected(grid.bounds());
    for (int y = target.y; y < target.bottom(); ++y) {
        const Point start{target.x, y};
        std::copy_n(&piece[start - origin], target.width, &grid[start]);
    }
}

} // namespace glowgrid
