#include "window/editor/rulers.h"

#include "services/render/ticks.h"

namespace glowgrid {
namespace {

constexpr double labelGap = 4;

void paintRuler(QPainter& painter, const render::Palette& palette, int first, int end, int interval,
                std::optional<int> marked, const std::function<QRectF(int)>& labelRect) {
    const bool shown = marked && *marked >= first && *marked < end;
    const QRectF taken = shown ? labelRect(*marked) : QRectF();
    painter.setPen(palette.faint(0.9));
    QRectF previous;
    for (int number = (first + interval - 1) / interval * interval; number < end; number += interval) {
        if (const QRectF rect = labelRect(number); !rect.intersects(taken) && !rect.intersects(previous)) {
            painter.drawText(rect, Qt::AlignCenter, QString::number(number));
            previous = rect;
        }
    }
    if (shown) {
        painter.fillRect(taken, palette.faint(0.35));
        painter.setPen(QColor(palette.ink));
        painter.drawText(taken, Qt::AlignCenter, QString::number(*marked));
    }
}

} // namespace

QSizeF rulerRoom(const QFontMetricsF& metrics, Size grid) {
    return {metrics.horizontalAdvance(QString::number(grid.height - 1)) + 2 * labelGap, metrics.height() + 2};
}

void paintRulers(QPainter& painter, const Camera& camera, const render::Palette& palette, double gap,
                 std::optional<Point> marked) {
    const QFontMetricsF metrics(painter.font());
    const QRectF board = camera.visible();
    const Rect cells = camera.visibleCells();
    const auto sizeOf = [&](int number) {
        return QSizeF(metrics.horizontalAdvance(QString::number(number)) + labelGap, metrics.height());
    };
    const auto intervalFor = [&](double length) {
        return int(render::roundInterval(length * (camera.scale() > length * 1.25 ? 1 : 2) / camera.scale()));
    };
    paintRuler(painter, palette, cells.x, cells.right(), intervalFor(sizeOf(cells.right()).width()),
               marked ? std::optional(marked->x) : std::nullopt, [&](int x) {
                   const QSizeF size = sizeOf(x);
                   const double middle = std::clamp(camera.centreOf({x, 0}).x(), board.left(), board.right());
                   return QRectF(QPointF(middle - size.width() / 2, board.top() - gap - size.height()), size);
               });
    paintRuler(painter, palette, cells.y, cells.bottom(), intervalFor(metrics.height()),
               marked ? std::optional(marked->y) : std::nullopt, [&](int y) {
                   const QSizeF size = sizeOf(y);
                   const double middle = std::clamp(camera.centreOf({0, y}).y(), board.top(), board.bottom());
                   return QRectF(QPointF(board.left() - gap - size.width(), middle - size.height() / 2),
                                 size);
               });
}

} // namespace glowgrid
