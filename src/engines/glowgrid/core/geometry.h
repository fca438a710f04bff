#pragma once

#include <algorithm>
#include <cstddef>

namespace glowgrid {

/// Column and row, both from 0, origin top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::size_t area() const { return std::size_t(width) * std::size_t(height); }
    constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// right() and bottom() lie just outside it.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect of(Size size, Point origin = {}) {
        return {origin.x, origin.y, size.width, size.height};
    }
    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b) { return of({1, 1}, a).united(of({1, 1}, b)); }

    constexpr Point origin() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return size().contains(p - origin()); }

    constexpr Rect intersected(Rect other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        const Rect both{corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                        std::min(bottom(), other.bottom()) - corner.y};
        return both.empty() ? Rect{} : both;
    }
    constexpr Rect united(Rect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const Point corner{std::min(x, other.x), std::min(y, other.y)};
        return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
                std::max(bottom(), other.bottom()) - corner.y};
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace glowgrid
