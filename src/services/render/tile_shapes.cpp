#include "services/render/tile_shapes.h"

namespace glowgrid::render {

void paintLabel(QPainter& painter, const QString& text, const QColor& colour, int side, double height) {
    constexpr int smallestReadable = 7;
    const int pixels = qRound(side * height);
    if (pixels < smallestReadable) {
        return;
    }
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(pixels >= 11 ? QFont::Medium : QFont::Normal);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF((side - metrics.horizontalAdvance(text)) / 2, (side + metrics.capHeight()) / 2),
                     text);
}

} // namespace glowgrid::render
