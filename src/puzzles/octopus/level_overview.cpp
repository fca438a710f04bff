// After a step, a cell's Shade is in proportion to its level unless that is 0, and all flashes have one Tint.
// So there is nothing to look up and no Tint to choose, and the compiler can take sixteen cells at once.

#include "puzzles/octopus/level_overview.h"

#include "glowgrid/core/memory.h"
#include "puzzles/octopus/style.h"

namespace glowgrid::render {
namespace {

/// `pool(a, b, c, d)` gives the Shade of four values of `finer`.
template <typename Pool>
Overview pooledBy(Pool pool, const Plane<std::uint8_t>& finer, const Control& control) {
    const Size half{(finer.width() + 1) / 2, (finer.height() + 1) / 2};
    Overview result{blankPlane<Shade>(half, control), blankPlane<Tint>(half, control)};
    const int pairs = finer.width() / 2;
    for (int y = 0; y < half.height; ++y) {
        control.check();
        const std::uint8_t* const upper = finer.row(2 * y).data();
        const std::uint8_t* const lower = finer.row(std::min(2 * y + 1, finer.height() - 1)).data();
        Shade* const shades = result.shades.row(y).data();
        for (int x = 0; x < pairs; ++x) {
            shades[x] = pool(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        }
        if (pairs < half.width) {
            shades[pairs] = pool(upper[2 * pairs], upper[2 * pairs], lower[2 * pairs], lower[2 * pairs]);
        }
        std::ranges::transform(result.shades.row(y), result.tints.row(y).begin(),
                               [](Shade shade) { return shade >= litShade ? firstWaveTint : Tint(0); });
    }
    return result;
}

} // namespace

std::vector<Overview> levelOverview(const Grid& levels, const Control& control) {
    // In 256ths.
    const auto shadePerLevel = std::uint16_t(256 * fullShade / (4 * levels.rules().threshold));
    const auto ofLevels = [shadePerLevel](Cell a, Cell b, Cell c, Cell d) {
        const auto flashes = std::uint8_t(int(a == 0) + int(b == 0) + int(c == 0) + int(d == 0));
        const auto dark = Shade(std::uint16_t(std::uint8_t(a + b + c + d) * shadePerLevel) >> 8U);
        return flashes > 0 ? Shade(litShade - 1 + flashes * (litShade / 4)) : dark;
    };
    const auto ofShades = [](Shade a, Shade b, Shade c, Shade d) {
        const auto lit = [](Shade shade) { return std::max(shade, litShade); };
        return Shade((a | b | c | d) >= litShade ? (lit(a) + lit(b) + lit(c) + lit(d)) / 4
                                                 : (a + b + c + d) / 4);
    };
    std::vector<Overview> overview;
    overview.push_back(pooledBy(ofLevels, levels, control));
    while (std::max(overview.back().shades.width(), overview.back().shades.height()) > 2) {
        overview.push_back(pooledBy(ofShades, overview.back().shades, control));
    }
    return overview;
}

} // namespace glowgrid::render
