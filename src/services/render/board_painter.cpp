#include "services/render/board_painter.h"

#include <cmath>

namespace glowgrid::render {
namespace {

/// The bloom's texels under the image. Its blocks keep to the board, so that panning does not stir the glow.
Rect texelsUnder(QSize image, QPoint corner, double texel) {
    const auto blockAt = [texel](int pixel) {
        return int(std::floor(pixel / texel / Bloom::block)) * Bloom::block;
    };
    const Point first{blockAt(-corner.x()), blockAt(-corner.y())};
    return {first.x, first.y, blockAt(image.width() - corner.x()) + Bloom::block - first.x,
            blockAt(image.height() - corner.y()) + Bloom::block - first.y};
}

} // namespace

double snappedCell(double pixels) {
    return pixels >= smallestSprite ? std::floor(pixels) : pixels;
}

void BoardPainter::paint(QImage& image, const Scene& scene, const View& view) {
    const Palette& palette = scene.style->palette();
    const auto pixels = [&](int cells) { return int(std::ceil(cells * view.cell)); };
    View shown = view;
    shown.window &=
        image.rect() & QRect(view.corner, QSize(pixels(scene.size().width), pixels(scene.size().height)));
    if (shown.window.isEmpty()) {
        image.fill(palette.surround);
        return;
    }
    const auto exposure =
        view.cell >= smallestSprite ? closeExposure(scene, shown, stamps_) : farExposure(scene, shown);

    const double texel = exposure->texel();
    const Rect texels = texelsUnder(image.size(), view.corner, texel);
    Plane<Light>& source = bloom_.begin(texels.size());
    if (scene.style->bloom() > 0 && view.blooms) {
        exposure->radiate(source, texels.origin());
        bloom_.spread(Light{palette.scatter[0], palette.scatter[1], palette.scatter[2], 0} *
                      scene.style->bloom());
    }
    Stretcher glow(texels.size(), texel, QPointF(texels.x, texels.y) * texel + view.corner, image.width(),
                   texel, [this](int y) { return bloom_.plane().row(y).data(); });

    const Tone& tone = Tone::of(palette.medium);
    const Light surround = tone.surface(palette.surround) + clearPixel;
    std::vector<Light> row(std::size_t(image.width()), surround);
    for (int y = 0; y < image.height(); ++y) {
        if (y == shown.window.bottom() + 1) {
            std::ranges::fill(row, surround);
        } else if (y >= shown.window.top() && y <= shown.window.bottom()) {
            exposure->expose(y, &row[shown.window.x()]);
        }
        const auto [above, below, share] = glow.at(y);
        tone.develop(row, above, below, share, {-view.corner.x(), y - view.corner.y()},
                     reinterpret_cast<QRgb*>(image.scanLine(y)));
    }
}

QImage spriteImage(const Style& style, const Sprite& sprite, int side) {
    const Tone& tone = Tone::of(style.palette().medium);
    const Stamp stamp = stampsOf(style, sprite, side, 1).picture;
    const Light light = tone.light(style.shine(style.tint(sprite.look), 1));
    QImage image(side, side, QImage::Format_RGB32);
    std::ranges::transform(stamp.fixed, stamp.shares, reinterpret_cast<QRgb*>(image.bits()),
                           [&](Light fixed, std::array<float, 2> shares) {
                               return tone.colour(fixed + light * (shares[0] + shares[1]));
                           });
    return image;
}

} // namespace glowgrid::render
