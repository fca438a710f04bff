#pragma once

#include <cstdint>
#include <initializer_list>

namespace glowgrid::render {

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `wanted`.
constexpr std::uint64_t roundInterval(double wanted) {
    for (std::uint64_t scale = 1;; scale *= 10) {
        for (const std::uint64_t digit : {1, 2, 5}) {
            if (double(digit * scale) >= wanted) {
                return digit * scale;
            }
        }
    }
}

} // namespace glowgrid::render
