#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/plane.h"

namespace glowgrid {

/// A hint for a large block that is yet to be written. Huge pages are several times quicker to fault in
/// and to give back, which is most of what a cancelled call still has to do.
void preferHugePages(void* block, std::size_t bytes);

/// Like Plane<T>(size), but cancellable: clearing the largest planes takes tenths of a second.
template <typename T>
Plane<T> blankPlane(Size size, const Control& control = {}) {
    constexpr std::size_t cellsPerCheck = 1U << 18U;
    std::vector<T> cells;
    cells.reserve(size.area());
    preferHugePages(cells.data(), size.area() * sizeof(T));
    while (cells.size() < size.area()) {
        control.check();
        cells.resize(std::min(size.area(), cells.size() + cellsPerCheck));
    }
    return Plane<T>::adopt(size, std::move(cells));
}

} // namespace glowgrid
