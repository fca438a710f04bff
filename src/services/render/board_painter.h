#pragma once

#include "services/render/scene.h"

#include <QImage>

#include <map>

namespace glowgrid::render {

/// From this many pixels a cell, each cell gets a picture, and the size must be a whole number.
inline constexpr int smallestSprite = 4;

/// The largest usable cell size that is no larger than `pixels`.
double snappedCell(double pixels);

/// What makes two cells look the same: the Look, and the number if one is written on it.
struct Sprite {
    Look look = 0;
    std::optional<std::uint64_t> number;

    static Sprite of(const Scene& scene, Point cell, int side);
    void paint(QPainter& painter, const Style& style, int side) const;
    friend auto operator<=>(const Sprite&, const Sprite&) = default;
};

/// Draws scenes into images for the screen and for export, in time proportional to the image alone:
/// each distinct cell is painted once and then copied, and tiny cells come from the scene's overview.
class BoardPainter {
public:
    /// Fills `image` from the part of the board that starts `offset` pixels from its corner. The image is
    /// RGB32, or premultiplied ARGB32 for a see-through style. `cell` is a value of snappedCell().
    void paint(QImage& image, const Scene& scene, double cell, QPoint offset);

private:
    void paintSprites(QImage& image, const Scene& scene, int side, QPoint offset);
    const QRgb* pixelsOf(const Sprite& sprite);

    const Style* style_ = nullptr;
    int side_ = 0;
    std::map<Sprite, QImage> sprites_;
    std::array<const QRgb*, 256> byLook_{};
};

QImage spriteImage(const Style& style, const Sprite& sprite, int side);

} // namespace glowgrid::render
