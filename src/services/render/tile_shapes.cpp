#include "services/render/tile_shapes.h"

#include "services/render/colours.h"

namespace glowgrid::render {

void paintPad(QPainter& painter, const QColor& colour, int side) {
    painter.fillRect(0, 0, side, side, side < 8 ? colour : QColor(colours::night));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (side >= 8) {
        const int gap = std::max(1, side / 16);
        const int margin = gap / 2;
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(margin, margin, side - gap, side - gap), side * 0.14, side * 0.14);
    }
}

void paintLabel(QPainter& painter, const QString& text, const QColor& colour, int side, double height) {
    constexpr int smallestReadable = 7;
    const int pixels = qRound(side * height);
    if (pixels < smallestReadable) {
        return;
    }
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(pixels >= 11 ? QFont::DemiBold : QFont::Normal);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF((side - metrics.horizontalAdvance(text)) / 2, (side + metrics.capHeight()) / 2),
                     text);
}

} // namespace glowgrid::render
