#include "services/render/board_painter.h"

#include "glowgrid/core/both_halves.h"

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

/// Water swallows red, so whatever shines in it has a blue-green haze.
void tintAsWater(Plane<Light>& plane) {
    for (Light& light : plane.cells()) {
        light = light * Light{0.012F, 0.15F, 0.35F, 0} + Light{0, 0.24F, 0.14F, 0} * (light[0] + light[1]);
    }
}

/// Light that fades with depth, in slanting shafts that drift. `board` is in texels of the plane.
void addWater(Plane<Light>& plane, const QRectF& board, Light light, double seconds) {
    const double unit = std::max(board.width(), board.height());
    std::vector<float> shafts(std::size_t(plane.width() + plane.height() / 3) + 2);
    for (std::size_t i = 0; i < shafts.size(); ++i) {
        const double x = (double(i) - board.center().x() - board.top() / 3) / unit;
        shafts[i] =
            float(std::sin(7 * x + 0.35 * seconds) * 0.5 + std::sin(17 * x - 0.5 * seconds + 1) * 0.3 +
                  std::sin(31 * x + 0.7 * seconds) * 0.2);
    }
    for (int y = 0; y < plane.height(); ++y) {
        const double depth = std::max(0.0, 0.6 + (y - board.center().y()) / unit);
        const Light even = light * float(0.08 + std::exp(-2.2 * depth));
        const Light varying = light * float(0.5 * std::exp(-3.2 * depth));
        const float* const slanted = &shafts[y / 3];
        const float between = float(y % 3) / 3;
        Light* const row = plane.row(y).data();
        for (int x = 0; x < plane.width(); ++x) {
            row[x] += even + varying * (slanted[x] + (slanted[x + 1] - slanted[x]) * between);
        }
    }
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
    // Two threads share a large image, each with what it needs for its half of the rows.
    const auto light = [&] {
        return view.cell >= smallestSprite ? spriteLight(scene, shown, images_) : pooledLight(scene, shown);
    };
    const std::array cells{light(), light()};

    const double texel = cells[0]->texel();
    const Rect texels = texelsUnder(image.size(), view.corner, texel);
    Plane<Light>& source = bloom_.begin(texels.size());
    if (scene.style->bloom() > 0 && view.blooms) {
        forEachRowInHalves({image.width() * image.height() / texels.height, texels.height}, {}, [&](int y) {
            cells[int(y >= texels.height / 2)]->readBloomRow(texels.y + y, texels.x, source.row(y).data());
        });
        if (scene.style->inWater() && palette.medium == Medium::Light) {
            tintAsWater(source);
        }
        bloom_.spread(Light{palette.scatter[0], palette.scatter[1], palette.scatter[2], 0} *
                      scene.style->bloom());
    }
    const Tone& tone = Tone::of(palette.medium);
    if (scene.style->inWater()) {
        const QSizeF board = QSizeF(scene.size().width, scene.size().height) * view.cell / texel;
        addWater(source, {QPointF(-texels.x, -texels.y), board}, tone.light(scene.style->water()),
                 view.seconds);
    }
    const Stretcher stretcher(texels.size(), texel, QPointF(texels.x, texels.y) * texel + view.corner,
                              image.width(), texel, [this](int y) { return bloom_.plane().row(y).data(); });
    std::array glows{stretcher, stretcher};

    const Light surround = tone.surface(palette.surround) + clearPixel;
    const std::vector bare(std::size_t(image.width()), surround);
    std::array rows{bare, bare};
    uchar* const bits = image.bits();
    forEachRowInHalves({image.width(), image.height()}, {}, [&](int y) {
        const auto half = std::size_t(y >= image.height() / 2);
        const bool onBoard = y >= shown.window.top() && y <= shown.window.bottom();
        if (onBoard) {
            cells[half]->readRow(y, &rows[half][shown.window.x()]);
        }
        const auto [above, below, share] = glows[half].at(y);
        tone.toPixels(onBoard ? rows[half] : bare, above, below, share,
                      {-view.corner.x(), y - view.corner.y()},
                      reinterpret_cast<QRgb*>(bits + y * image.bytesPerLine()));
    });
}

QImage spriteImage(const Style& style, const Sprite& sprite, int side) {
    const Tone& tone = Tone::of(style.palette().medium);
    const CellImage cellImage = cellImages(style, sprite, side, 1).picture;
    const Light light = tone.light(style.shine(style.tint(sprite.look), 1));
    QImage image(side, side, QImage::Format_RGB32);
    std::ranges::transform(cellImage.fixed, cellImage.shares, reinterpret_cast<QRgb*>(image.bits()),
                           [&](Light fixed, std::array<float, 2> shares) {
                               return tone.colour(fixed + light * (shares[0] + shares[1]));
                           });
    return image;
}

} // namespace glowgrid::render
