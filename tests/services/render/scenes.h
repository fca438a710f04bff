#pragma once

#include "services/puzzle/puzzle.h"
#include "services/render/board_painter.h"
#include "services/render/colours.h"

namespace glowgrid::test {

inline render::Scene sceneAt(const Grid& grid, const Position& position) {
    return puzzleOf(grid).makeDriver(grid)->frame(position, {}).scene;
}

/// The whole board, and nothing around it.
inline QImage painted(const render::Scene& scene, double cell, double phase = 1, bool trails = true) {
    QImage image(int(std::ceil(scene.size().width * cell)), int(std::ceil(scene.size().height * cell)),
                 QImage::Format_RGB32);
    render::BoardPainter().paint(image, scene, {cell, {}, image.rect(), phase, trails});
    return image;
}

inline double luminanceAt(const QImage& image, int x, int y) {
    return render::colours::luminance(image.pixelColor(x, y));
}

inline double meanLuminance(const QImage& image, QRect part) {
    double sum = 0;
    for (int i = 0; i < part.width() * part.height(); ++i) {
        sum += luminanceAt(image, part.x() + i % part.width(), part.y() + i / part.width());
    }
    return sum / (part.width() * part.height());
}

/// In steps of one of the three channels.
inline int largestDifference(const QImage& a, const QImage& b) {
    int largest = 0;
    for (int i = 0; i < a.width() * a.height(); ++i) {
        const QRgb p = a.pixel(i % a.width(), i / a.width());
        const QRgb q = b.pixel(i % a.width(), i / a.width());
        largest = std::max({largest, std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                            std::abs(qBlue(p) - qBlue(q))});
    }
    return largest;
}

} // namespace glowgrid::test
