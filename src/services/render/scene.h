#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"
#include "services/render/style.h"

#include <memory>

namespace glowgrid::render {

/// An immutable description of what the board shows, cheap to copy.
struct Scene {
    const Style* style = nullptr;
    std::shared_ptr<const Plane<Look>> looks = {};
    /// Element n covers 2^(n+1) cells a side with one Shade, which is lit if any of them is. May be missing.
    std::shared_ptr<const std::vector<Plane<Shade>>> overview = {};
    /// Written on the cells where they are large enough. May be missing.
    std::shared_ptr<const Plane<std::uint64_t>> numbers = {};

    Size size() const { return looks->size(); }
    QString state(Point cell) const;
};

/// A scene with its overview, which takes time in proportion to its area.
Scene makeScene(const Style& style, Plane<Look> looks, const Control& control);

} // namespace glowgrid::render
