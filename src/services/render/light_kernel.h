#pragma once

#include <cstddef>
#include <cstdint>

namespace glowgrid::render {

/// Rows of pixels, four floats each, as in Light.
struct LightRows {
    const float* picture = nullptr;
    /// The bloom lies `share` of the way from `above` to `below`.
    const float* above = nullptr;
    const float* below = nullptr;
    float share = 0;
    std::size_t pixels = 0;
};

/// Adds to each pixel the bloom that it lets through, and writes the sum times `scale`, kept from 0 to `top`.
void sumLight(const LightRows& rows, float scale, float top, std::int32_t* out);

} // namespace glowgrid::render
