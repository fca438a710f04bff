#pragma once

#include "glowgrid/core/geometry.h"

#include <span>
#include <vector>

namespace glowgrid {

/// One value a cell, row by row with no padding.
template <typename T>
class Plane {
public:
    Plane() = default;
    explicit Plane(Size size, T value = {}) : size_(size), cells_(size.area(), value) {}
    /// Takes over `cells`, which holds size.area() values.
    static Plane adopt(Size size, std::vector<T> cells) {
        Plane plane;
        plane.size_ = size;
        plane.cells_ = std::move(cells);
        return plane;
    }

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rect bounds() const { return Rect::of(size_); }
    bool contains(Point p) const { return size_.contains(p); }

    std::size_t indexOf(Point p) const { return std::size_t(p.y) * std::size_t(width()) + std::size_t(p.x); }
    T& operator[](Point p) { return cells_[indexOf(p)]; }
    const T& operator[](Point p) const { return cells_[indexOf(p)]; }

    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }
    std::span<T> row(int y) { return cells().subspan(indexOf({0, y}), std::size_t(width())); }
    std::span<const T> row(int y) const { return cells().subspan(indexOf({0, y}), std::size_t(width())); }

    friend bool operator==(const Plane&, const Plane&) = default;

private:
    Size size_;
    std::vector<T> cells_;
};

} // namespace glowgrid
