#include "services/render/scene.h"

namespace glowgrid::render {
namespace {

constexpr int smallestOverview = 2;

Shade pooled(Shade a, Shade b, Shade c, Shade d) {
    const auto litShare = [](Shade shade) { return shade >= litShade ? shade - litShade : 0; };
    const int lit = litShade + (litShare(a) + litShare(b) + litShare(c) + litShare(d)) / 4;
    return Shade((a | b | c | d) >= litShade ? lit : (a + b + c + d) / 4);
}

/// `read(y, shades, tints)` gives a row of the finer level.
template <typename Read>
Overview halved(Size size, Read read, const Control& control) {
    const Size half{(size.width + 1) / 2, (size.height + 1) / 2};
    Overview result{Plane<Shade>(half), Plane<Tint>(half)};
    Plane<std::uint8_t> rows({2 * half.width, 4});
    for (int y = 0; y < half.height; ++y) {
        control.check();
        for (const int i : {0, 1}) {
            read(std::min(2 * y + i, size.height - 1), rows.row(i).first(size.width),
                 rows.row(2 + i).first(size.width));
            rows.row(i).back() = rows.row(i)[size.width - 1];
            rows.row(2 + i).back() = rows.row(2 + i)[size.width - 1];
        }
        const Shade* const upper = rows.row(0).data();
        const Shade* const lower = rows.row(1).data();
        const Tint* const upperTints = rows.row(2).data();
        const Tint* const lowerTints = rows.row(3).data();
        Shade* const shades = result.shades.row(y).data();
        Tint* const tints = result.tints.row(y).data();
        const int width = half.width;
        for (int x = 0; x < width; ++x) {
            shades[x] = pooled(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        }
        // Tints do not mix, so the brightest cell gives its own.
        for (int x = 0; x < width; ++x) {
            const auto pick = [](Shade a, Shade b, Tint ofA, Tint ofB) { return a >= b ? ofA : ofB; };
            tints[x] =
                pick(std::max(upper[2 * x], upper[2 * x + 1]), std::max(lower[2 * x], lower[2 * x + 1]),
                     pick(upper[2 * x], upper[2 * x + 1], upperTints[2 * x], upperTints[2 * x + 1]),
                     pick(lower[2 * x], lower[2 * x + 1], lowerTints[2 * x], lowerTints[2 * x + 1]));
        }
    }
    return result;
}

} // namespace

QString Scene::state(Point cell) const {
    QStringList parts{style->state((*looks)[cell]), remark ? remark(cell) : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
}

void Scene::readTints(Point first, std::span<Tint> out) const {
    if (tints[0]) {
        const Tint* const one = &(*tints[0])[first];
        std::transform(one, one + out.size(), &(*tints[1])[first], out.begin(),
                       [](Tint a, Tint b) { return std::min(a, b); });
    } else {
        const Look* const row = &(*looks)[first];
        std::transform(row, row + out.size(), out.begin(),
                       [own = style](Look look) { return own->tint(look); });
    }
}

Scene makeScene(const Style& style, Plane<Look> looks, const Control& control,
                std::array<std::shared_ptr<const Plane<Tint>>, 2> tints) {
    Scene scene{&style, std::make_shared<Plane<Look>>(std::move(looks)), std::move(tints)};
    std::vector<Overview> levels;
    const auto readCells = [&](int y, std::span<Shade> shades, std::span<Tint> rowTints) {
        std::ranges::transform(scene.looks->row(y), shades.begin(),
                               [&style](Look look) { return style.shade(look); });
        scene.readTints({0, y}, rowTints);
    };
    const auto readPools = [&](int y, std::span<Shade> shades, std::span<Tint> rowTints) {
        std::ranges::copy(levels.back().shades.row(y), shades.begin());
        std::ranges::copy(levels.back().tints.row(y), rowTints.begin());
    };
    levels.push_back(halved(scene.size(), readCells, control));
    while (std::max(levels.back().shades.width(), levels.back().shades.height()) > smallestOverview) {
        levels.push_back(halved(levels.back().shades.size(), readPools, control));
    }
    scene.overview = std::make_shared<std::vector<Overview>>(std::move(levels));
    return scene;
}

} // namespace glowgrid::render
