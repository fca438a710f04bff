#include "services/export/sheet.h"

#include "services/io/error.h"
#include "services/render/colours.h"
#include "services/render/entry_arrow.h"

#include <QCoreApplication>
#include <QPainter>

namespace glowgrid::exporting {
namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

constexpr int defaultBoardSide = 880;
constexpr int largestDefaultCell = 48;
constexpr std::size_t mostSvgCells = 1U << 20U;
constexpr int narrowestCaption = 300;

} // namespace

Sheet::Sheet(Size grid, const Options& options) : area_(options.area.value_or(Rect::of(grid))) {
    if (area_.empty() || !grid.contains(area_.origin()) || area_.width > grid.width - area_.x ||
        area_.height > grid.height - area_.y) {
        throw io::Error(SheetText::tr("The area to show must lie inside the %1×%2 grid.")
                            .arg(grid.width)
                            .arg(grid.height));
    }
    const int longest = std::max(area_.width, area_.height);
    const int limit = options.format->largestSide;
    const int smallestDefault = limit == 0 ? 16 : 1;
    cell_ =
        options.cell.value_or(std::clamp(defaultBoardSide / longest, smallestDefault, largestDefaultCell));
    if (cell_ < 1 || cell_ > largestCell) {
        throw io::Error(SheetText::tr("A cell must be 1 to %1 pixels.").arg(largestCell));
    }
    if (limit == 0 && area_.size().area() > mostSvgCells) {
        throw io::Error(SheetText::tr("A drawing can hold %L1 cells at most. Export a part, or a PNG.")
                            .arg(mostSvgCells));
    }
    if (limit > 0 && longest * cell_ > limit) {
        throw io::Error(
            SheetText::tr("The board would be %1 × %2 pixels, and this format's limit is %3 a side. "
                          "Use smaller cells or export a part.")
                .arg(area_.width * cell_)
                .arg(area_.height * cell_)
                .arg(limit));
    }
    margin_ = std::max(14, cell_ * 2 / 3);
    size_ = board().size() + QSize(2 * margin_, 2 * margin_);
    if (options.caption) {
        size_.setWidth(std::max(size_.width(), narrowestCaption));
        captionHeight_ = std::max(32, size_.width() / 26);
        size_.rheight() += captionHeight_;
    }
}

QImage Sheet::draw(const Frame& shot) {
    QImage image(size_, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    QPainter painter(&image);
    paintSurround(painter, shot);
    painter.end();
    QImage window(image.scanLine(board().y()) + board().x() * sizeof(QRgb), board().width(), board().height(),
                  image.bytesPerLine(), image.format());
    boardPainter_.paint(window, shot.scene, cell_, QPoint(area_.x, area_.y) * cell_);
    return image;
}

void Sheet::play(const Film& film, const Control& control,
                 const std::function<void(const QImage&, std::chrono::milliseconds)>& show) {
    for (int number = 0; number < film.frames; ++number) {
        control.report(double(number) / film.frames);
        show(draw(film.frame(number)),
             film.frameTime + (number + 1 == film.frames ? Film::finalPause : std::chrono::milliseconds()));
    }
}

void Sheet::paintSurround(QPainter& painter, const Frame& shot) const {
    painter.fillRect(QRect({}, size_), QColor(render::colours::night));
    painter.setRenderHint(QPainter::Antialiasing);
    if (shot.entry && area_.contains(firstTile(*shot.entry, shot.scene.size()))) {
        const Point tile = firstTile(*shot.entry, shot.scene.size()) - area_.origin();
        const QPointF inwards = render::unitVector(shot.entry->heading());
        const QPointF centre = board().topLeft() + QPointF(tile.x + 0.5, tile.y + 0.5) * cell_;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(render::colours::beam));
        painter.drawPolygon(
            render::entryArrow(centre - inwards * (cell_ / 2.0 + 2), shot.entry->heading(), margin_ * 0.65));
    }
    if (captionHeight_ > 0) {
        QFont font;
        font.setPixelSize(captionHeight_ / 2);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        const int room = size_.width() - 2 * margin_;
        const int needed = QFontMetrics(font).horizontalAdvance(shot.caption);
        font.setPixelSize(std::max(1, font.pixelSize() * room / std::max(room, needed)));
        painter.setFont(font);
        painter.setPen(QColor(render::colours::ink));
        const int middle = (board().bottom() + size_.height()) / 2;
        painter.drawText(margin_, middle + QFontMetrics(font).xHeight() / 2, shot.caption);
    }
}

} // namespace glowgrid::exporting
