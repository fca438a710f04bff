#include "services/export/svg_light.h"

#include "services/render/colours.h"

#include <utility>

namespace glowgrid::exporting {
namespace {

using render::Glow;
using render::Light;

QString paintWith(const QString& colourName, const QString& opacityName, const QColor& colour) {
    return QStringLiteral(R"(%1="%2" %3="%4")")
        .arg(colourName, colour.name(), opacityName)
        .arg(colour.alphaF(), 0, 'g', 2);
}

} // namespace

SvgLight::SvgLight(const render::Scene& scene, int side)
    : scene_(scene), tone_(render::Tone::of(scene.style->palette().medium)), side_(side) {}

std::string SvgLight::bloomFilter(QSize picture) const {
    const double texel = std::max(4.0, side_ / 8.0);
    const double strength =
        scene_.style->bloom() * (scene_.style->palette().medium == render::Medium::Ink ? 0.1 : 0.5);
    return QStringLiteral(
               R"(<filter id="bloom" filterUnits="userSpaceOnUse" x="0" y="0" width="%1" height="%2">)"
               R"(<feGaussianBlur in="SourceGraphic" stdDeviation="%3" result="near"/>)"
               R"(<feGaussianBlur in="SourceGraphic" stdDeviation="%4" result="far"/>)"
               R"(<feComposite in="near" in2="far" operator="arithmetic" k2="%5" k3="%5" result="glow"/>)"
               R"(<feComposite in="SourceGraphic" in2="glow" operator="over"/></filter>)")
        .arg(picture.width())
        .arg(picture.height())
        .arg(1.5 * texel)
        .arg(7 * texel)
        .arg(strength)
        .toStdString();
}

QColor SvgLight::veil(Light light) const {
    const QRgb board = scene_.style->palette().board;
    return render::colours::veil(tone_.colour(tone_.surface(board) + light), board);
}

const std::string& SvgLight::shapeId(const Glow& glow, Light light) {
    std::string& id = ids_[{glow.shape, glow.radius, tone_.colour(light)}];
    if (!id.empty()) {
        return id;
    }
    id = 'g' + std::to_string(ids_.size());
    const QString name = QString::fromStdString(id);
    constexpr int stops = 32;
    QString shape = QStringLiteral(R"(<radialGradient id="%1f" cx="0.5" cy="0.5" r="0.5">)").arg(name);
    for (int stop = 0; stop <= stops; ++stop) {
        const auto strength = float(render::roundProfile(glow, side_ * 0.5 * stop / stops, side_));
        shape += QStringLiteral(R"(<stop offset="%1" %2/>)")
                     .arg(double(stop) / stops, 0, 'g', 3)
                     .arg(paintWith("stop-color", "stop-opacity", veil(light * strength)));
    }
    shape +=
        QStringLiteral(R"svg(</radialGradient><circle id="%1" cx="%2" cy="%2" r="%2" fill="url(#%1f)"/>)svg")
            .arg(name)
            .arg(side_ / 2.0);
    elements_ += "<defs>" + shape.toStdString() + "</defs>\n";
    return id;
}

void SvgLight::add(Point cell, QPoint corner) {
    const render::Style& style = *scene_.style;
    std::array<Light, allDirections.size()> arms{};
    for (const Glow& glow : style.glows((*scene_.looks)[cell], side_)) {
        const Light light = glow.source == Glow::Source::Own
                                ? tone_.light(glow.own)
                                : tone_.light(style.shine(scene_.tintAt(cell, std::size_t(glow.source)), 1)) *
                                      glow.own.strength;
        if (glow.shape == Glow::Shape::Arm) {
            arms[std::size_t(glow.towards)] += light;
        } else if (light[0] + light[1] + light[2] > 0) {
            const std::string& id = shapeId(glow, light);
            elements_ += "<use xlink:href=\"#" + id + "\" x=\"" + std::to_string(corner.x()) + "\" y=\"" +
                         std::to_string(corner.y()) + "\"/>\n";
        }
    }
    const double centre = render::armCentre(side_);
    for (const Direction arm : allDirections) {
        if (const Light light = arms[std::size_t(arm)]; light[0] + light[1] + light[2] > 0) {
            Arms& alike = arms_[tone_.colour(light)];
            alike.light = light;
            alike.path += QStringLiteral("M%1 %2%3%4")
                              .arg(corner.x() + centre, 0, 'g', 9)
                              .arg(corner.y() + centre, 0, 'g', 9)
                              .arg(offset(arm).x != 0 ? 'h' : 'v')
                              .arg(offset(arm).x + offset(arm).y > 0 ? side_ - centre : -centre)
                              .toStdString();
        }
    }
}

std::string SvgLight::take() {
    const render::Medium medium = scene_.style->palette().medium;
    const double spread = render::armSpread(side_, medium);
    // A halo, a core and its middle, each as bright as the beam is half way out to its edge.
    for (const auto& [width, aside] :
         {std::pair(8 * spread, 3.5 * spread), {4 * spread, 1.6 * spread}, {2 * spread, 0.3 * spread}}) {
        for (const auto& [colour, arms] : arms_) {
            elements_ +=
                QStringLiteral(R"(<path fill="none" stroke-width="%1" %2 d=")")
                    .arg(width, 0, 'g', 3)
                    .arg(paintWith("stroke", "stroke-opacity",
                                   veil(arms.light * float(render::acrossArm(aside, side_, medium)))))
                    .toStdString() +
                arms.path + "\"/>\n";
        }
    }
    arms_.clear();
    return std::exchange(elements_, {});
}

} // namespace glowgrid::exporting
