#pragma once

#include "services/render/stamp.h"

#include <string>

namespace glowgrid::exporting {

/// Turns the Glows of cells into SVG shapes: strokes for arms, gradients for the round ones.
class SvgLight {
public:
    SvgLight(const render::Scene& scene, int side);

    /// A filter called `bloom` for a picture of this size. A viewer without filters shows the shapes alone.
    std::string bloomFilter(QSize picture) const;
    /// `corner` is the cell's place in the picture.
    void add(Point cell, QPoint corner);
    /// The elements for the cells added since the last call.
    std::string take();

private:
    /// The see-through colour that looks on the board as `light` does.
    QColor veil(render::Light light) const;
    const std::string& shapeId(const render::Glow& glow, render::Light light);

    const render::Scene& scene_;
    const render::Tone& tone_;
    int side_;
    std::string elements_;
    std::map<std::tuple<render::Glow::Shape, float, QRgb>, std::string> ids_;
    struct Arms {
        render::Light light{};
        std::string path;
    };
    std::map<QRgb, Arms> arms_;
};

} // namespace glowgrid::exporting
