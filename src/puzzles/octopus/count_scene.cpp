#include "puzzles/octopus/count_scene.h"

#include "services/render/colours.h"
#include "services/render/tile_shapes.h"

#include <QCoreApplication>

namespace glowgrid::render {
namespace {

class CountStyle : public Style {
    Q_DECLARE_TR_FUNCTIONS(CountStyle)
public:
    CountStyle() {
        for (Shade shade = 0; shade <= fullShade; ++shade) {
            shades_[shade] = shade;
            colours_[shade] = colours::heat(double(shade) / fullShade).rgb();
        }
    }

    void paint(QPainter& painter, Look look, int side) const override {
        paintPad(painter, colour(look), side);
    }
    QString state(Look /*look*/) const override { return tr("flashes so far: %1"); }
};

} // namespace

Scene countScene(Plane<std::uint64_t> counts, const Control& control) {
    static const CountStyle style;
    const auto [least, most] = std::ranges::minmax(counts.cells());
    const double scale = most > least ? fullShade / double(most - least) : 0;
    Plane<Look> looks(counts.size());
    for (int y = 0; y < counts.height(); ++y) {
        control.check();
        std::ranges::transform(counts.row(y), looks.row(y).begin(),
                               [scale, least = least](std::uint64_t count) {
                                   return Look(qRound(double(count - least) * scale));
                               });
    }
    Scene scene = makeScene(style, std::move(looks), control);
    scene.numbers = std::make_shared<Plane<std::uint64_t>>(std::move(counts));
    return scene;
}

} // namespace glowgrid::render
