#include "puzzles/octopus/scene.h"

#include "services/render/colours.h"
#include "services/render/tile_shapes.h"

#include <QCoreApplication>
#include <QtMath>

namespace glowgrid::render {
namespace {

// Looks below `flashedLook` are levels, which pass 9 in the middle of a step. The two ranges after it add
// a wave's number, or 0 for one too long to write.
constexpr Look flashedLook = 20;
constexpr Look flashingLook = 30;
constexpr Look spentLook = 130;
constexpr octopus::Wave longestWaveLabel = 99;
constexpr int shadesPerLevel = 12;

enum class Contrast : std::uint8_t { Full, Soft };

QPolygonF burst(int side, double outer, double inner) {
    constexpr int corners = 16;
    QPolygonF star;
    for (int i = 0; i < corners; ++i) {
        const double radius = side * (i % 2 == 0 ? outer : inner);
        const double angle = 2 * M_PI * i / corners;
        star << QPointF(side / 2.0 + radius * std::cos(angle), side / 2.0 + radius * std::sin(angle));
    }
    return star;
}

class OctopusStyle : public Style {
    Q_DECLARE_TR_FUNCTIONS(OctopusStyle)
public:
    explicit OctopusStyle(Contrast contrast) : contrast_(contrast) {
        for (int value = 0; value < 256; ++value) {
            const int dark = value < flashedLook ? std::min(value, 10) * shadesPerLevel : litShade + 24;
            shades_[value] = Shade(value >= flashedLook && value < spentLook ? litShade + fullShade : dark);
            colours_[value] = (value < litShade ? levelColour(double(value) / shadesPerLevel)
                                                : flashColour(double(value - litShade) / fullShade))
                                  .rgb();
        }
    }

    void paint(QPainter& painter, Look look, int side) const override {
        const QColor ground = colour(shade(look));
        if (look < flashedLook) {
            paintPad(painter, ground, side);
            if (look > 9 && side >= 8) {
                painter.setBrush(Qt::NoBrush);
                painter.setPen(QPen(QColor(colours::spark), side * 0.07));
                painter.drawEllipse(QPointF(side / 2.0, side / 2.0), side * 0.39, side * 0.39);
            }
            const double height = look > 9 ? 0.38 : (side < 20 ? 0.68 : 0.48);
            paintLabel(painter, QString::number(look), colours::inkOn(ground), side, height);
            return;
        }
        const bool bright = look < spentLook && contrast_ == Contrast::Full;
        const QColor pad = bright ? colours::beam : colours::litBoard;
        paintPad(painter, side < 8 ? ground : pad, side);
        if (side >= 8) {
            painter.setBrush(bright ? QColor(colours::spark) : ground);
            painter.drawPolygon(burst(side, 0.47, 0.29));
        }
        const int wave = waveOf(look);
        if (look == flashedLook || wave > 0) {
            const QString label = wave > 0 ? tr("w%1").arg(wave) : QStringLiteral("0");
            paintLabel(painter, label, colours::inkOn(ground), side,
                       wave == 0 ? 0.42 : (wave > 9 ? 0.25 : 0.32));
        }
    }

    QString state(Look look) const override {
        if (look < flashedLook) {
            return look > 9 ? tr("raised to %1, about to flash").arg(look) : QString();
        }
        return waveOf(look) > 0 ? tr("flashed in wave %1").arg(waveOf(look)) : tr("flashed");
    }

    std::vector<std::pair<Look, QString>> key() const override {
        return {{6, tr("An octopus and its energy level")},
                {flashedLook, tr("Flashed in this step, and back at 0")},
                {10, tr("Above 9: flashes in the next wave")},
                {flashingLook + 2, tr("Flashing now; the number is its wave")},
                {spentLook + 1, tr("Has flashed in an earlier wave")}};
    }

    const Style& softened() const override {
        static const OctopusStyle style(Contrast::Soft);
        return style;
    }

private:
    static int waveOf(Look look) {
        return look == flashedLook ? 0 : look - (look < spentLook ? flashingLook : spentLook);
    }

    // Indigo to sea green, even in lightness and dim enough that a flash is the brightest thing by far.
    QColor levelColour(double level) const {
        const double share = level / 9;
        const double lightness = contrast_ == Contrast::Full ? 0.24 + 0.42 * share : 0.29 + 0.15 * share;
        return colours::oklch(lightness, 0.06 + 0.11 * (lightness - 0.2), 285 - 105 * share);
    }

    // Dimmed amber is brown, so a soft flash stands out by a hue that stays vivid in the dark.
    QColor flashColour(double share) const {
        return contrast_ == Contrast::Full
                   ? colours::oklch(0.56 + 0.38 * share, 0.14 - 0.03 * share, 45 + 50 * share)
                   : colours::oklch(0.45 + 0.07 * share, 0.20, 320);
    }

    Contrast contrast_;
};

} // namespace

const Style& octopusStyle() {
    static const OctopusStyle style(Contrast::Full);
    return style;
}

Scene levelScene(const octopus::Moment& moment, const Control& control) {
    Plane<Look> looks = moment.levels;
    const Look zero = moment.step > 0 ? flashedLook : 0;
    for (Look& look : looks.cells()) {
        look = look == 0 ? zero : look;
    }
    return makeScene(octopusStyle(), std::move(looks), control);
}

Scene waveScene(const octopus::Cascade& cascade, octopus::Wave wave, const Control& control) {
    Plane<Look> looks = cascade.levelsAfter(wave, control);
    const auto lookOf = [wave](Look level, octopus::Wave own) {
        if (own == 0 || own > wave) {
            return level;
        }
        return Look((own == wave ? flashingLook : spentLook) + (own <= longestWaveLabel ? own : 0));
    };
    std::ranges::transform(looks.cells(), cascade.waves().cells(), looks.cells().begin(), lookOf);
    return makeScene(octopusStyle(), std::move(looks), control);
}

} // namespace glowgrid::render
