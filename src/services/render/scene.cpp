#include "services/render/scene.h"

namespace glowgrid::render {
namespace {

constexpr int smallestOverview = 16;

Shade pooled(Shade a, Shade b, Shade c, Shade d) {
    const auto litShare = [](Shade shade) { return shade >= litShade ? shade - litShade : 0; };
    const int lit = litShade + (litShare(a) + litShare(b) + litShare(c) + litShare(d)) / 4;
    return Shade((a | b | c | d) >= litShade ? lit : (a + b + c + d) / 4);
}

template <typename ToShade>
Plane<Shade> halved(const Plane<std::uint8_t>& source, ToShade toShade, const Control& control) {
    Plane<Shade> result({(source.width() + 1) / 2, (source.height() + 1) / 2});
    const int width = result.width();
    std::vector<Shade> rows(4 * std::size_t(width));
    Shade* const upper = rows.data();
    Shade* const lower = upper + 2 * width;
    const auto read = [&](int y, Shade* row) {
        std::ranges::transform(source.row(y), row, toShade);
        row[2 * width - 1] = row[source.width() - 1];
    };
    for (int y = 0; y < result.height(); ++y) {
        control.check();
        read(2 * y, upper);
        read(std::min(2 * y + 1, source.height() - 1), lower);
        Shade* const out = result.row(y).data();
        for (int x = 0; x < width; ++x) {
            out[x] = pooled(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        }
    }
    return result;
}

} // namespace

QString Scene::state(Point cell) const {
    const QString text = style->state((*looks)[cell]);
    return numbers ? text.arg((*numbers)[cell]) : text;
}

Scene makeScene(const Style& style, Plane<Look> looks, const Control& control) {
    std::vector<Plane<Shade>> levels;
    const auto shadeOf = [&style](Look look) { return style.shade(look); };
    levels.push_back(halved(looks, shadeOf, control));
    while (std::max(levels.back().width(), levels.back().height()) > smallestOverview) {
        levels.push_back(halved(levels.back(), std::identity(), control));
    }
    return {&style, std::make_shared<Plane<Look>>(std::move(looks)),
            std::make_shared<std::vector<Plane<Shade>>>(std::move(levels))};
}

} // namespace glowgrid::render
