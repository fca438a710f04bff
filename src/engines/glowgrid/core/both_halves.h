#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/geometry.h"

#include <future>

namespace glowgrid {

/// Calls `work(y)` for each row, and gives the lower half of a large plane to a second thread. Such work is
/// bound by memory, so more would gain little.
template <typename Work>
void forEachRowInHalves(Size size, const Control& control, Work work) {
    constexpr std::size_t leastToShare = 1U << 20U;
    const auto rows = [&](int first, int end) {
        for (int y = first; y < end; ++y) {
            control.check();
            work(y);
        }
    };
    if (size.area() < leastToShare) {
        rows(0, size.height);
        return;
    }
    auto lower = std::async(rows, size.height / 2, size.height);
    rows(0, size.height / 2);
    lower.get();
}

} // namespace glowgrid
