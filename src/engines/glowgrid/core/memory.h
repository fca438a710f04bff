#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/plane.h"

namespace glowgrid {

/// A hint for a large block that is yet to be written. Huge pages are several times quicker to fault in
/// and to give back, which is most of what a cancelled call still has to do.
void preferHugePages(void* block, std::size_t bytes);

/// A hint that `address` is about to be read.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Like std::vector<T>(count), but cancellable: clearing the largest takes tenths of a second.
template <typename T>
std::vector<T> blankVector(std::size_t count, const Control& control) {
    constexpr std::size_t itemsPerCheck = 1U << 18U;
    std::vector<T> items;
    items.reserve(count);
    preferHugePages(items.data(), count * sizeof(T));
    while (items.size() < count) {
        control.check();
        items.resize(std::min(count, items.size() + itemsPerCheck));
    }
    return items;
}

template <typename T>
Plane<T> blankPlane(Size size, const Control& control = {}) {
    return Plane<T>::adopt(size, blankVector<T>(size.area(), control));
}

} // namespace glowgrid
