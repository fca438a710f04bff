#include "window/explore/edit_chart.h"

#include "services/render/colours.h"
#include "window/editor/overlays.h"

#include <QPainter>

namespace glowgrid::explore {
namespace {

/// By thirds of the greatest gain, and halves of the greatest loss.
Prospect prospectOf(std::int64_t gain, std::int64_t highest, std::int64_t lowest) {
    if (gain < 0) {
        return 2 * gain < lowest ? Prospect::GreatLoss : Prospect::SmallLoss;
    }
    return 3 * gain > 2 * highest ? Prospect::GreatGain
                                  : (3 * gain > highest ? Prospect::FairGain : Prospect::SmallGain);
}

} // namespace

std::optional<Proposal> EditChart::at(Point cell) const {
    return marks.size().contains(cell) ? map->at(cell, brush) : std::nullopt;
}

EditChart chartEdits(std::shared_ptr<const EditMap> map, Size size, std::optional<Cell> brush,
                     const Control& control) {
    EditChart chart{std::move(map), brush};
    std::vector<Proposal> proposals;
    std::int64_t lowest = 0;
    for (int y = 0; y < size.height; ++y) {
        control.check();
        for (int x = 0; x < size.width; ++x) {
            if (const std::optional<Proposal> proposal = chart.map->at({x, y}, brush)) {
                proposals.push_back(*proposal);
                lowest = std::min(lowest, proposal->gain);
                chart.best = proposal->gain > (chart.best ? chart.best->gain : 0) ? proposal : chart.best;
            }
        }
    }
    Plane<render::Look> looks(size);
    const auto smaller = [](std::int64_t a, std::int64_t b) { return std::abs(a) < std::abs(b); };
    for (const auto& [cell, value, gain] : proposals) {
        looks[cell] = render::Look(prospectOf(gain, chart.best ? chart.best->gain : 0, lowest));
        const auto [least, most] = chart.bands[looks[cell]].value_or(EditChart::Band{gain, gain});
        chart.bands[looks[cell]] = {std::min(least, gain, smaller), std::max(most, gain, smaller)};
    }
    chart.marks = render::makeScene(prospectStyle(), std::move(looks), control);
    return chart;
}

void paintGains(QPainter& painter, const Camera& camera, const EditChart& chart) {
    constexpr double roomyCell = 28;
    if (camera.scale() >= roomyCell) {
        painter.save();
        QFont font = painter.font();
        font.setPixelSize(std::clamp(int(camera.scale() * 0.24), 9, 16));
        font.setBold(true);
        painter.setFont(font);
        const Rect cells = camera.visibleCells();
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (const std::optional<Proposal> proposal = chart.at({x, y})) {
                    const QString text = chart.map->mark(proposal->gain);
                    const QRectF room = camera.rectOf({x, y, 1, 1}).marginsRemoved({0, 0, 2, 1});
                    const QRectF box = painter.boundingRect(room, Qt::AlignRight | Qt::AlignBottom, text);
                    if (box.width() <= room.width()) {
                        painter.fillRect(box.marginsRemoved({-1, 1, -1, 1}),
                                         render::colours::faded(render::colours::night, 0.7));
                        painter.setPen(proposal->gain > 0 ? render::colours::cause : render::colours::extra);
                        painter.drawText(box, Qt::AlignCenter, text);
                    }
                }
            }
        }
        painter.restore();
    }
    if (chart.best) {
        paintTarget(painter, camera, chart.best->cell, Qt::white);
    }
}

void paintCallout(QPainter& painter, const Camera& camera, Point cell, const QString& text) {
    constexpr double gap = 10;
    const QRectF beside = camera.rectOf(Rect::of({1, 1}, cell));
    const QRectF room = painter.viewport();
    QRectF box = painter.boundingRect(QRectF(), Qt::TextSingleLine, text).marginsAdded({8, 4, 8, 4});
    box.moveCenter(beside.center());
    beside.top() - gap - box.height() >= room.top() ? box.moveBottom(beside.top() - gap)
                                                    : box.moveTop(beside.bottom() + 2 * gap);
    box.moveLeft(std::max(0.0, std::min(box.left(), painter.device()->width() - box.width())));
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(render::colours::dimInk);
    painter.setBrush(render::colours::faded(render::colours::night, 0.94));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(render::colours::ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace glowgrid::explore
