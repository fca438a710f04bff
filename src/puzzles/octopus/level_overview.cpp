// After a step, a cell's Shade is in proportion to its level unless that is 0, and all flashes have one Tint.
// So there is nothing to look up and no Tint to choose, and the compiler can take sixteen cells at once.

#include "puzzles/octopus/level_overview.h"

#include "glowgrid/core/both_halves.h"
#include "glowgrid/core/memory.h"
#include "puzzles/octopus/style.h"

namespace glowgrid::render {
namespace {

/// `pool(a, b, c, d)` gives the Shade of four values of `finer`.
template <typename Pool>
void poolInto(Overview& result, Pool pool, const Plane<std::uint8_t>& finer, const Control& control) {
    const Size half{(finer.width() + 1) / 2, (finer.height() + 1) / 2};
    if (result.shades.size() != half) {
        result = {blankPlane<Shade>(half, control), blankPlane<Tint>(half, control)};
    }
    forEachRowInHalves(half, control, [&](int y) {
        // Bytes may alias anything, so what the loop reads has to be local.
        const Pool own = pool;
        const int pairs = finer.width() / 2;
        const std::uint8_t* const upper = finer.row(2 * y).data();
        const std::uint8_t* const lower = finer.row(std::min(2 * y + 1, finer.height() - 1)).data();
        Shade* const shades = result.shades.row(y).data();
        for (int x = 0; x < pairs; ++x) {
            shades[x] = own(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        }
        if (pairs < half.width) {
            shades[pairs] = own(upper[2 * pairs], upper[2 * pairs], lower[2 * pairs], lower[2 * pairs]);
        }
        std::ranges::transform(result.shades.row(y), result.tints.row(y).begin(),
                               [](Shade shade) { return shade >= litShade ? firstWaveTint : Tint(0); });
    });
}

} // namespace

std::vector<Overview> levelOverview(const Grid& levels, std::vector<Overview> spare, const Control& control) {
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
    std::vector<Overview> overview = std::move(spare);
    overview.resize(std::max<std::size_t>(overview.size(), 1));
    poolInto(overview[0], ofLevels, levels, control);
    for (std::size_t i = 1; std::max(overview[i - 1].shades.width(), overview[i - 1].shades.height()) > 2;
         ++i) {
        overview.resize(std::max(overview.size(), i + 1));
        poolInto(overview[i], ofShades, overview[i - 1].shades, control);
    }
    return overview;
}

} // namespace glowgrid::render
