#include "services/render/light.h"

#include "services/render/colours.h"

#include <cmath>

namespace glowgrid::render {
namespace {

using Indices = int __attribute__((vector_size(4 * sizeof(int))));

constexpr float brightestLight = 8;
constexpr float levelsPerUnit = 8191;

Indices indicesOf(Light light) {
    constexpr Light top = Light{1, 1, 1, 1} * brightestLight;
    light = light < top ? light : top;
    light = light > Light{} ? light : Light{};
    return __builtin_convertvector(light * levelsPerUnit, Indices);
}

} // namespace

Tone::Tone(Medium medium) : levels_(std::size_t(brightestLight * levelsPerUnit) + 1) {
    const auto shown = [medium](double left) { return medium == Medium::Light ? 1 - left : left; };
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        const double linear = shown(std::exp(-double(i) / levelsPerUnit));
        levels_[i] = std::uint16_t(std::lround(16 * 255 * colours::toEncoded(linear)));
    }
    for (std::size_t value = 0; value < surfaces_.size(); ++value) {
        const double left = std::max(shown(colours::toLinear(double(value) / 255)), 1e-9);
        surfaces_[value] = std::min(brightestLight, float(-std::log(left)) + 0.5F / levelsPerUnit);
    }
}

const Tone& Tone::of(Medium medium) {
    if (medium == Medium::Light) {
        static const Tone light(medium);
        return light;
    }
    static const Tone ink(medium);
    return ink;
}

Light Tone::light(Shine shine) const {
    // Short of the full value, whose light would be endless and drown the other two in every halo.
    const auto channel = [this](int value) {
        return -std::log(0.08F + 0.92F * std::exp(-surfaces_[std::size_t(value)]));
    };
    const Light pure{channel(qRed(shine.colour)), channel(qGreen(shine.colour)), channel(qBlue(shine.colour)),
                     0};
    return pure * shine.strength;
}

QRgb Tone::colour(Light light) const {
    const Indices at = indicesOf(light);
    return qRgb((levels_[at[0]] + 8) / 16, (levels_[at[1]] + 8) / 16, (levels_[at[2]] + 8) / 16);
}

void Tone::develop(std::span<const Light> row, const Light* above, const Light* below, float share,
                   Point first, QRgb* out) const {
    // An ordered dither hides the steps of 8 bits. It spans less than a step, so flat colours stay flat.
    const std::array<unsigned, 2> dither = (first.y & 1) == 0 ? std::array{4U, 9U} : std::array{12U, 7U};
    const std::uint16_t* const levels = levels_.data();
    unsigned nudge = dither[first.x & 1];
    const unsigned both = dither[0] + dither[1];
    for (std::size_t x = 0; x < row.size(); ++x) {
        const Indices at = indicesOf(row[x] + (above[x] + (below[x] - above[x]) * share) * row[x][3]);
        out[x] = 0xff000000U | (levels[unsigned(at[0])] + nudge) >> 4U << 16U |
                 (levels[unsigned(at[1])] + nudge) >> 4U << 8U | (levels[unsigned(at[2])] + nudge) >> 4U;
        nudge = both - nudge;
    }
}

} // namespace glowgrid::render
