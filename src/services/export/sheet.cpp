#include "services/export/sheet.h"

#include "services/io/error.h"
#include "services/render/entry_arrow.h"
#include "services/render/legend.h"

#include <QCoreApplication>
#include <QPainter>

namespace glowgrid::exporting {
namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

constexpr int defaultBoardSide = 880;
constexpr std::size_t mostCellsWithSparedBloom = 2500;
constexpr int largestDefaultCell = 48;
constexpr int defaultSlideSide = 1100;
constexpr int largestDefaultSlideCell = 160;
constexpr std::size_t mostSvgCells = 1U << 20U;
constexpr int narrowestCaption = 300;
/// In a narrower picture the legend goes under the caption.
constexpr int narrowestSingleLine = 800;

} // namespace

Sheet::Sheet(Size grid, const Options& options)
    : palette_(options.palette), counts_(options.counts), area_(options.area.value_or(Rect::of(grid))) {
    if (area_.empty() || !grid.contains(area_.origin()) || area_.width > grid.width - area_.x ||
        area_.height > grid.height - area_.y) {
        throw io::Error(SheetText::tr("The area to show must lie inside the %1×%2 grid.")
                            .arg(grid.width)
                            .arg(grid.height));
    }
    const int longest = std::max(area_.width, area_.height);
    const int limit = options.format->largestSide;
    const int smallestDefault = limit == 0 ? 16 : 1;
    const bool paged = options.format->motion == Motion::Pages;
    const int fitting = paged ? std::min(defaultSlideSide / longest, largestDefaultSlideCell)
                              : std::min(defaultBoardSide / longest, largestDefaultCell);
    cell_ = options.cell.value_or(std::max(fitting, smallestDefault));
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
    blooms_ = !options.format->sparesBloom || area_.size().area() <= mostCellsWithSparedBloom;
    margin_ = std::max({14, cell_ * 2 / 3, longest * cell_ / 40});
    size_ = board().size() + QSize(2 * margin_, 2 * margin_);
    if (options.caption || paged) {
        size_.setWidth(std::max(size_.width(), narrowestCaption));
        captionHeight_ = std::max(26, size_.width() / 32);
        size_.rheight() += captionHeight_ * (size_.width() < narrowestSingleLine ? 2 : 1);
    }
    if (options.format->motion == Motion::Video) {
        // Its colours are stored for two pixels by two.
        size_ += QSize(size_.width() % 2, size_.height() % 2);
    }
}

render::Scene Sheet::sceneOf(const Frame& shot) const {
    render::Scene scene = shot.scene;
    scene.style = &scene.style->in(*palette_);
    return scene;
}

QImage Sheet::drawBoard(const Frame& shot, double phase) {
    QImage image(size_, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    boardPainter_.paint(
        image, sceneOf(shot),
        {double(cell_), board().topLeft() - QPoint(area_.x, area_.y) * cell_, board(), phase, true, blooms_});
    return image;
}

QImage Sheet::draw(const Frame& shot, double phase) {
    QImage image = drawBoard(shot, phase);
    QPainter painter(&image);
    paintSurround(painter, shot);
    painter.end();
    return image;
}

void Sheet::play(const Film& film, const Control& control,
                 const std::function<void(const QImage&, std::chrono::milliseconds)>& show) {
    int number = -1;
    Frame frame;
    QImage image;
    for (const Shot& shot : film.shots()) {
        control.report(double(shot.frame) / film.frames);
        const bool fresh = std::exchange(number, shot.frame) != shot.frame;
        if (fresh) {
            frame = film.frame(number);
        }
        if (fresh || frame.scene.moves()) {
            image = draw(frame, shot.phase);
        }
        show(image, shot.length);
    }
}

void Sheet::paintSurround(QPainter& painter, const Frame& shot) const {
    const render::Scene scene = sceneOf(shot);
    painter.setRenderHint(QPainter::Antialiasing);
    if (shot.entry && area_.contains(firstTile(*shot.entry, shot.scene.size()))) {
        const Point tile = firstTile(*shot.entry, shot.scene.size()) - area_.origin();
        const QPointF inwards = render::unitVector(shot.entry->heading());
        const QPointF centre = board().topLeft() + QPointF(tile.x + 0.5, tile.y + 0.5) * cell_;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(scene.style->palette().accent()));
        painter.drawPolygon(render::entryArrow(centre - inwards * (cell_ / 2.0 + 2), shot.entry->heading(),
                                               std::min(margin_ * 0.65, std::max(12.0, cell_ * 0.45))));
    }
    if (captionHeight_ > 0) {
        paintCaption(painter, shot, scene);
    }
}

void Sheet::paintCaption(QPainter& painter, const Frame& shot, const render::Scene& scene) const {
    QFont font;
    font.setPixelSize(captionHeight_ * 15 / 32);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    QRectF line(margin_, board().bottom() + margin_ * 0.7, size_.width() - 2 * margin_, captionHeight_);
    // The legend's room does not depend on the caption, so that it stands still in an animation.
    if (size_.width() < narrowestSingleLine) {
        render::paintLegend(painter, line.translated(0, captionHeight_), scene, Qt::AlignLeft);
    } else {
        const double taken =
            render::paintLegend(painter, line.adjusted(line.width() * 0.4, 0, 0, 0), scene, Qt::AlignRight);
        line.setWidth(line.width() - taken - margin_);
    }
    if (!counts_) {
        return;
    }
    const int room = int(line.width());
    const int needed = QFontMetrics(font).horizontalAdvance(shot.caption);
    font.setPixelSize(std::max(1, font.pixelSize() * room / std::max(room, needed)));
    painter.setFont(font);
    painter.setPen(QColor(scene.style->palette().ink));
    painter.drawText(margin_, qRound(line.center().y() + QFontMetricsF(font).capHeight() / 2), shot.caption);
}

} // namespace glowgrid::exporting
