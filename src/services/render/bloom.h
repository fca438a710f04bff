#pragma once

#include "glowgrid/core/plane.h"
#include "services/render/light.h"

#include <QPointF>

#include <functional>

namespace glowgrid::render {

/// Spreads light: blurred at five scales, each twice the one before, and summed.
class Bloom {
public:
    /// The sides of its plane are multiples of this.
    static constexpr int block = 16;

    /// A dark plane to put the light in.
    Plane<Light>& begin(Size size);
    /// Replaces that light by its glow.
    void spread(Light strength);
    const Plane<Light>& plane() const { return levels_.front(); }

private:
    std::array<Plane<Light>, 5> levels_;
    /// Working rows.
    std::vector<Light> row_;
    std::vector<Light> kept_;
};

/// Stretches the rows of a coarse plane over those of an image, with linear interpolation.
class Stretcher {
public:
    /// Gives a row of the plane, which need last only until the next call.
    using Rows = std::function<const Light*(int y)>;
    struct Pair {
        const Light* above = nullptr;
        const Light* below = nullptr;
        float share = 0;
    };

    /// A texel is `texel` pixels wide, and the plane's corner lies at `corner` from the first pixel's.
    /// Neighbours blend over `blend` pixels: a texel for a smooth result, 1 for squares with clean edges.
    Stretcher(Size plane, double texel, QPointF corner, int width, double blend, Rows rows);
    /// Quickest with rising `y`.
    Pair at(int y);

private:
    struct Tap {
        int first = 0;
        int second = 0;
        float share = 0;
    };
    Tap tap(double pixel, int texels) const;
    const Light* stretched(int y);

    Size plane_;
    double texel_;
    double top_;
    double sharpness_;
    Rows rows_;
    std::vector<Tap> columns_;
    /// By the parity of their row.
    std::array<std::vector<Light>, 2> held_;
    std::array<int, 2> heldRows_{-1, -1};
};

} // namespace glowgrid::render
