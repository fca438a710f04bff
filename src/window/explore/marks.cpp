#include "window/explore/marks.h"

#include "services/render/colours.h"

#include <QPainter>

namespace glowgrid::explore {
namespace {

namespace colours = render::colours;

/// From this many pixels a cell, a mark keeps to a corner and leaves the tile or the digit in sight.
constexpr int smallestCornered = 21;

QRgb seeThrough(const QColor& colour, double opacity) {
    return qPremultiply(colours::faded(colour, opacity).rgba());
}

class DifferenceStyle : public render::Style {
public:
    DifferenceStyle() {
        shades_[1] = render::litShade + render::fullShade;
        std::fill(colours_.begin() + render::litShade, colours_.end(), seeThrough(Qt::white, 0.45));
    }

    void paint(QPainter& painter, render::Look look, int side) const override {
        if (look == 0) {
            return;
        }
        const double width = std::clamp(side / 28.0, 1.0, 2.5);
        const QRectF frame =
            QRectF(0, 0, side, side).marginsRemoved(QMarginsF() + (side >= 12 ? width + 0.5 : 0.5));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        if (side >= 12) {
            painter.setPen(QPen(colours::faded(colours::night, 0.8), width + 2));
            painter.drawRoundedRect(frame, width, width);
        }
        painter.setPen(QPen(colours::faded(Qt::white, side >= 12 ? 0.85 : 0.5), width));
        painter.drawRoundedRect(frame, width - 1, width - 1);
    }

    QString state(render::Look /*look*/) const override { return {}; }
};

class ProspectStyle : public render::Style {
public:
    // Too small for shapes, a gain is light and a loss is dark.
    ProspectStyle() {
        colours_[0] = seeThrough(colours::night, 0.62);
        std::fill(colours_.begin() + 1, colours_.begin() + render::litShade,
                  seeThrough(colours::night, 0.85));
        std::fill(colours_.begin() + render::litShade, colours_.end(), seeThrough(colours::cause, 0.7));
        shades_[render::Look(Prospect::GreatGain)] = render::litShade + render::fullShade;
        shades_[render::Look(Prospect::FairGain)] = render::litShade + render::fullShade / 2;
        shades_[render::Look(Prospect::SmallGain)] = render::litShade;
        shades_[render::Look(Prospect::SmallLoss)] = render::fullShade / 2;
        shades_[render::Look(Prospect::GreatLoss)] = render::fullShade;
        colours_[render::litShade + render::fullShade] = qRgb(255, 255, 255);
        colours_[render::litShade] = seeThrough(colours::cause, 0.35);
    }

    void paint(QPainter& painter, render::Look look, int side) const override {
        const QRectF cell(0, 0, side, side);
        const bool cornered = side >= smallestCornered;
        // The beam is dimmed, or nothing small could be made out on it.
        painter.fillRect(cell, colours::faded(colours::night, cornered ? 0.15 : 0.62));
        if (Prospect(look) == Prospect::None) {
            return;
        }
        struct Sign {
            double size;
            double wash;
            bool solid;
        };
        constexpr std::array<Sign, prospectCount> signs{{{},
                                                         {1, 0.5, true},
                                                         {0.8, 0.22, true},
                                                         {0.55, 0.06, false},
                                                         {0.45, 0, false},
                                                         {0.7, 0.14, true}}};
        const auto [size, wash, solid] = signs[look];
        const bool gains = Prospect(look) < Prospect::SmallLoss;
        const QColor colour = gains ? colours::cause : colours::extra;
        painter.fillRect(cell, colours::faded(colour, cornered ? wash * 0.4 : wash));

        const double half = size * side * (cornered ? 0.17 : 0.45);
        const QPointF centre = cornered ? QPointF(side, side) * 0.21 : cell.center();
        const double tip = gains ? -half : half;
        const QColor ink = Prospect(look) == Prospect::GreatGain ? Qt::white : colour;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(solid || side < 12 ? QPen(Qt::NoPen) : QPen(ink, std::max(1.0, side / 40.0)));
        painter.setBrush(solid ? QBrush(ink) : (side < 12 ? QBrush(colours::faded(ink, 0.7)) : QBrush()));
        painter.drawPolygon(QPolygonF(
            {centre + QPointF(0, tip), centre + QPointF(half, -tip), centre + QPointF(-half, -tip)}));
    }

    QString state(render::Look /*look*/) const override { return {}; }
};

} // namespace

const render::Style& differenceStyle() {
    static const DifferenceStyle style;
    return style;
}

const render::Style& prospectStyle() {
    static const ProspectStyle style;
    return style;
}

void MarkPainter::paint(QPainter& painter, const Camera& camera, const render::Scene& marks) {
    const QRect shown = camera.deviceVisible();
    if (marks.size() != camera.grid() || shown.isEmpty()) {
        return;
    }
    if (image_.size() != shown.size()) {
        image_ = QImage(shown.size(), QImage::Format_ARGB32_Premultiplied);
    }
    image_.setDevicePixelRatio(camera.ratio());
    painter_.paint(image_, marks, camera.deviceCell(), camera.deviceOffset());
    painter.drawImage(camera.visible().topLeft(), image_);
}

} // namespace glowgrid::explore
