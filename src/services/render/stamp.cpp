#include "services/render/stamp.h"

#include "services/render/tile_shapes.h"

#include <cmath>

namespace glowgrid::render {
namespace {

constexpr int smallestNumbered = 14;

QString shortNumber(std::uint64_t number) {
    if (number < 100'000) {
        return QString::number(number);
    }
    int unit = 0;
    for (number /= 1000; number >= 10'000; number /= 1000) {
        ++unit;
    }
    return QString::number(number) + "kMGT"[unit];
}

/// Tails are cut off here, as floats near zero are many times slower to multiply.
constexpr double mostDeviations = 5;

double bell(double deviations) {
    return std::abs(deviations) > mostDeviations ? 0 : std::exp(-deviations * deviations / 2);
}

/// From 0 well below zero to 1 well above.
double softStep(double deviations) {
    return deviations < -mostDeviations ? 0 : std::erfc(-deviations / std::sqrt(2.0)) / 2;
}

/// A function of the distance from the Arms' centre, for each pixel along one axis.
template <typename Function>
std::vector<float> curve(int side, Function function) {
    std::vector<float> values(side);
    for (int i = 0; i < side; ++i) {
        values[i] = float(function(i + 0.5 - armCentre(side)));
    }
    return values;
}

/// Calls `add(pixel, value)` with `along(distance towards the arm's end)` times `across(distance aside)`.
template <typename Along, typename Across, typename Add>
void sweep(int side, Direction arm, Along along, Across across, Add add) {
    const Point way = offset(arm);
    std::vector<float> xs = curve(side, [&](double distance) { return along(distance * (way.x + way.y)); });
    std::vector<float> ys = curve(side, across);
    if (way.x == 0) {
        xs.swap(ys);
    }
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            add(y * side + x, xs[x] * ys[y]);
        }
    }
}

template <typename Add>
void trace(const Glow& glow, int side, Medium medium, Add add) {
    if (glow.shape == Glow::Shape::Arm) {
        sweep(
            side, glow.towards, [=](double out) { return softStep(out / armSpread(side, medium)); },
            [=](double aside) { return acrossArm(aside, side, medium); }, add);
        return;
    }
    constexpr int samplesPerPixel = 8;
    std::vector<float> profile(std::size_t(side) * samplesPerPixel + 1);
    for (std::size_t i = 0; i < profile.size(); ++i) {
        profile[i] = float(roundProfile(glow, double(i) / samplesPerPixel, side));
    }
    const float centre = glow.radius < 0.4F && glow.shape == Glow::Shape::Star ? armCentre(side) : side / 2.0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float dx = float(x) + 0.5F - centre;
            const float dy = float(y) + 0.5F - centre;
            add(y * side + x, profile[std::size_t(std::sqrt(dx * dx + dy * dy) * samplesPerPixel)]);
        }
    }
}

} // namespace

double armCentre(int side) {
    return side < 24 ? std::floor((side - 1) / 2.0) + 0.5 : side / 2.0;
}

double armSpread(int side, Medium medium) {
    // Ink has no glow to widen it.
    return std::max(0.42, 0.3 + side * 0.024) * (medium == Medium::Ink ? 1.35 : 1);
}

double acrossArm(double distance, int side, Medium medium) {
    const double inside = std::max(0.0, 1 - std::abs(distance) / (side / 2.0));
    const double core = std::min(2.6, 1.7 + side / 50.0);
    return core * bell(distance / armSpread(side, medium)) + 0.13 * inside * inside * inside;
}

double trailHeat(double tiles) {
    return std::pow(std::max(0.0, 1 - tiles / (Streak::longest - 1)), 3);
}

double roundProfile(const Glow& glow, double distance, int side) {
    const double share = distance / (glow.radius * side);
    const double inRim = (glow.radius * side - distance) / std::max(0.45, side * 0.011);
    // Whatever reached the cell's edge would be cut off there.
    const double room = std::clamp((side * 0.5 + 0.5 - distance) / std::max(1.0, side * 0.16), 0.0, 1.0);
    const double fade = room * room * (3 - 2 * room);
    switch (glow.shape) {
    case Glow::Shape::Bubble: {
        const double body = side < 13 ? 0.42 : 0.07 + 0.5 * std::pow(std::min(share, 1.0), 6);
        return body * softStep(inRim) + 0.45 * bell(inRim) +
               0.08 * fade * std::exp(-10 * std::abs(1 - share));
    }
    case Glow::Shape::Ring: return bell(inRim);
    default: return fade * fade * std::pow(std::max(0.0, 1 - share * share), 5);
    }
}

Sprite Sprite::of(const Scene& scene, Point cell, int side) {
    return {(*scene.looks)[cell],
            scene.numbers && side >= smallestNumbered ? std::optional(scene.numbers(cell)) : std::nullopt};
}

void Sprite::paint(QPainter& painter, const Style& style, int side) const {
    painter.save();
    style.paint(painter, look, side);
    painter.restore();
    if (number) {
        const QString text = shortNumber(*number);
        paintLabel(painter, text, style.soft() ? style.palette().dimInk : style.palette().ink, side,
                   std::min(side < 24 ? 0.5 : 0.32, 1.05 / double(text.size())));
    }
}

QImage Sprite::surface(const Style& style, int side) const {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, style, side);
    return image;
}

Stamp Stamp::shrunk(int smaller) const {
    Stamp result(smaller);
    std::vector<int> bins(side);
    std::vector<float> counts(smaller);
    for (int i = 0; i < side; ++i) {
        bins[i] = (2 * i + 1) * smaller / (2 * side);
        ++counts[bins[i]];
    }
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int bin = bins[y] * smaller + bins[x];
            const float weight = 1 / (counts[bins[y]] * counts[bins[x]]);
            result.fixed[bin] += fixed[y * side + x] * weight;
            result.shares[bin][0] += shares[y * side + x][0] * weight;
            result.shares[bin][1] += shares[y * side + x][1] * weight;
        }
    }
    return result;
}

Stamps stampsOf(const Style& style, const Sprite& sprite, int side, int sourceSide) {
    const Tone& tone = Tone::of(style.palette().medium);
    Stamp stamp(side);
    for (const Glow& glow : style.glows(sprite.look, side)) {
        if (glow.source == Glow::Source::Own) {
            trace(glow, side, style.palette().medium,
                  [&, light = tone.light(glow.own)](int i, float value) { stamp.fixed[i] += light * value; });
        } else {
            trace(glow, side, style.palette().medium, [&](int i, float value) {
                stamp.shares[i][std::size_t(glow.source)] += glow.own.strength * value;
            });
        }
    }
    Stamp source = stamp.shrunk(sourceSide);

    const QImage surface = sprite.surface(style, side);
    const auto* const pixels = reinterpret_cast<const QRgb*>(surface.constBits());
    const QRgb board = style.palette().board;
    for (int i = 0; i < side * side; ++i) {
        const int bare = 255 - qAlpha(pixels[i]);
        const auto over = [&](int (*channel)(QRgb)) {
            return channel(pixels[i]) + channel(board) * bare / 255;
        };
        // Squared, or strong light would eat into the edges of a digit. A faint grid line stops nothing.
        const float clear = std::min(1.0F, float(bare * bare) / (224 * 224));
        stamp.fixed[i] =
            (stamp.fixed[i] + clearPixel) * clear + tone.surface(qRgb(over(qRed), over(qGreen), over(qBlue)));
        stamp.shares[i] = {stamp.shares[i][0] * clear, stamp.shares[i][1] * clear};
    }
    return {std::move(stamp), std::move(source)};
}

Stamps stampsOf(const Style& style, const Streak& streak, Headway headway, int side, int sourceSide) {
    const Medium medium = style.palette().medium;
    const Light spark = Tone::of(medium).light({style.palette().spark, 1});
    const double spread = armSpread(side, medium);
    // In pixels along the beam, from the cell's centre.
    const double head = (streak.age + headway.tiles - 1) * side;
    const auto behindHead = [&](double out) { return head - (streak.inward ? -out : out); };
    const auto onArm = [&](double out) { return softStep(out / spread); };
    const auto heat = [&](double out) {
        return headway.heat * onArm(out) * softStep(behindHead(out) / spread) *
               trailHeat(std::max(0.0, behindHead(out) / side));
    };
    const auto across = [=](double aside) { return acrossArm(aside, side, medium); };

    Stamp stamp(side);
    sweep(
        side, streak.arm,
        [&](double out) { return 1.6 * heat(out) - onArm(out) * softStep(-behindHead(out) / spread); },
        across, [&](int i, float value) { stamp.shares[i][0] = value; });
    sweep(side, streak.arm, heat, across,
          [&](int i, float value) { stamp.fixed[i] = spark * (0.3F * value); });
    if (streak.inward ? streak.age == 0 : streak.age == 1) {
        const double size = std::max(0.9, side * 0.085);
        sweep(
            side, streak.arm, [&](double out) { return headway.heat * bell(behindHead(out) / size); },
            [size](double aside) { return bell(aside / size); },
            [&](int i, float value) { stamp.fixed[i] += spark * (4 * value); });
    }
    Stamp source = stamp.shrunk(sourceSide);
    return {std::move(stamp), std::move(source)};
}

} // namespace glowgrid::render
