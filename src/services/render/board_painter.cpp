#include "services/render/board_painter.h"

#include "services/render/colours.h"
#include "services/render/tile_shapes.h"

#include <cmath>
#include <cstring>

namespace glowgrid::render {
namespace {

constexpr int smallestNumbered = 14;
constexpr std::size_t spriteCacheBytes = std::size_t(64) << 20U;

QRgb* pixelRow(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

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

// Uses the finest level whose every value gets at least one pixel, so nothing lit is sampled away.
void paintShades(QImage& image, const Scene& scene, double cell, QPoint offset) {
    const Plane<std::uint8_t>* source = scene.looks.get();
    for (std::size_t level = 0; cell < 1 && scene.overview && level < scene.overview->size(); ++level) {
        source = &(*scene.overview)[level];
        cell *= 2;
    }
    std::array<QRgb, 256> palette{};
    for (int value = 0; value < 256; ++value) {
        palette[value] = scene.style->colour(source == scene.looks.get() ? scene.style->shade(value) : value);
    }
    const auto sample = [cell](int pixel, int limit) { return std::min(int(pixel / cell), limit - 1); };
    std::vector<int> columns(image.width());
    for (int x = 0; x < image.width(); ++x) {
        columns[x] = sample(offset.x() + x, source->width());
    }
    int previous = -1;
    for (int y = 0; y < image.height(); ++y) {
        const int row = sample(offset.y() + y, source->height());
        if (row == std::exchange(previous, row)) {
            std::copy_n(pixelRow(image, y - 1), image.width(), pixelRow(image, y));
        } else {
            const std::uint8_t* const values = source->row(row).data();
            std::ranges::transform(columns, pixelRow(image, y), [&](int x) { return palette[values[x]]; });
        }
    }
}

// Two overlapping moves of fixed size beat a call to memcpy for the narrowest sprites, which are the most.
void copyPixels(const QRgb* from, int count, QRgb* to) {
    if (count >= 4 && count <= 8) {
        std::memcpy(to, from, 4 * sizeof(QRgb));
        std::memcpy(to + count - 4, from + count - 4, 4 * sizeof(QRgb));
    } else {
        std::copy_n(from, count, to);
    }
}

} // namespace

double snappedCell(double pixels) {
    return pixels >= smallestSprite ? std::floor(pixels) : pixels;
}

Sprite Sprite::of(const Scene& scene, Point cell, int side) {
    const bool numbered = scene.numbers && side >= smallestNumbered;
    return {(*scene.looks)[cell], numbered ? std::optional((*scene.numbers)[cell]) : std::nullopt};
}

void Sprite::paint(QPainter& painter, const Style& style, int side) const {
    style.paint(painter, look, side);
    if (number) {
        const QString text = shortNumber(*number);
        paintLabel(painter, text, colours::inkOn(style.colour(style.shade(look))), side,
                   std::min(side < 24 ? 0.55 : 0.42, 1.15 / double(text.size())));
    }
}

QImage spriteImage(const Style& style, const Sprite& sprite, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    sprite.paint(painter, style, side);
    return image;
}

void BoardPainter::paint(QImage& image, const Scene& scene, double cell, QPoint offset) {
    if (cell >= smallestSprite) {
        paintSprites(image, scene, int(cell), offset);
    } else {
        paintShades(image, scene, cell, offset);
    }
}

void BoardPainter::paintSprites(QImage& image, const Scene& scene, int side, QPoint offset) {
    if (style_ != scene.style || side_ != side ||
        sprites_.size() * side * side * sizeof(QRgb) > spriteCacheBytes) {
        *this = {};
        style_ = scene.style;
        side_ = side;
    }
    const int firstColumn = offset.x() / side;
    std::vector<const QRgb*> row((offset.x() + image.width() - 1) / side - firstColumn + 1);
    for (int y = 0; y < image.height(); ++y) {
        const int line = (offset.y() + y) % side;
        if (y == 0 || line == 0) {
            for (int i = 0; i < std::ssize(row); ++i) {
                row[i] = pixelsOf(Sprite::of(scene, {firstColumn + i, (offset.y() + y) / side}, side));
            }
        }
        QRgb* out = pixelRow(image, y);
        const QRgb* const end = out + image.width();
        int skipped = offset.x() % side;
        for (const QRgb* sprite : row) {
            const int count = std::min(side - skipped, int(end - out));
            copyPixels(sprite + line * side + skipped, count, out);
            out += count;
            skipped = 0;
        }
    }
}

const QRgb* BoardPainter::pixelsOf(const Sprite& sprite) {
    if (!sprite.number && byLook_[sprite.look] != nullptr) {
        return byLook_[sprite.look];
    }
    QImage& image = sprites_[sprite];
    if (image.isNull()) {
        image = spriteImage(*style_, sprite, side_);
    }
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    if (!sprite.number) {
        byLook_[sprite.look] = pixels;
    }
    return pixels;
}

} // namespace glowgrid::render
