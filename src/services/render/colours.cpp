#include "services/render/colours.h"

#include <QtMath>

#include <algorithm>

namespace glowgrid::render::colours {

QColor oklch(double lightness, double chroma, double hue) {
    // The matrices are those that define Björn Ottosson's Oklab.
    const double a = chroma * std::cos(qDegreesToRadians(hue));
    const double b = chroma * std::sin(qDegreesToRadians(hue));
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    const auto encode = [](double linear) {
        linear = std::clamp(linear, 0.0, 1.0);
        return qRound(255 *
                      (linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
    };
    return {encode(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
            encode(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
            encode(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)};
}

QColor heat(double share) {
    return oklch(0.30 + 0.56 * share, 0.09 + 0.08 * std::sin(share * 2.4), 290 + 150 * share);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(float(opacity));
    return colour;
}

double luminance(const QColor& colour) {
    const auto decode = [](double v) {
        return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * decode(colour.redF()) + 0.7152 * decode(colour.greenF()) +
           0.0722 * decode(colour.blueF());
}

QColor inkOn(const QColor& background) {
    return luminance(background) > 0.17 ? night : ink;
}

} // namespace glowgrid::render::colours
