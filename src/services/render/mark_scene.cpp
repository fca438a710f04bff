#include "services/render/mark_scene.h"

#include "services/render/colours.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace glowgrid::render {
namespace {

class MarkStyle : public Style {
    Q_DECLARE_TR_FUNCTIONS(MarkStyle)
public:
    MarkStyle(Setting setting, Veil veil) : Style(setting), veil_(veil) {
        // Marks pooled with anything else, when zoomed far out, all take one colour.
        std::fill(colours_.begin() + litShade, colours_.end(), colours::extra);
        Shade shade = litShade + fullShade;
        for (const auto& [look, colour] : {std::pair(MarkLook::Missing, colours::missing),
                                           {MarkLook::Extra, colours::extra},
                                           {MarkLook::Different, colours::different}}) {
            shades_[Look(look)] = shade;
            colours_[shade--] = colour;
        }
    }

    void paint(QPainter& painter, Look look, int side) const override {
        if (MarkLook(look) == MarkLook::None) {
            return;
        }
        const QColor ink = colour(shade(look));
        // A large cell's mark stands in its corner, so that the tile or the digit can still be read.
        const bool badge = side >= 22;
        const QRectF cell(0, 0, side, side);
        const QRectF box = badge ? QRectF(side * 0.64, side * 0.12, side * 0.24, side * 0.24)
                                 : cell.marginsRemoved(QMarginsF() + side * 0.2);
        painter.setRenderHint(QPainter::Antialiasing);
        // One fault can lose most of a beam. Veiled, that leaves what the solver did light standing out.
        if (badge && veil_ == Veil::Missing && MarkLook(look) == MarkLook::Missing) {
            painter.fillRect(cell, colours::faded(palette().surround, 0.62));
        } else if (badge) {
            painter.setPen(QPen(ink, side * 0.05));
            painter.drawRect(cell.marginsRemoved(QMarginsF() + side * 0.025));
        }
        painter.fillRect(badge ? box.marginsAdded(QMarginsF() + side * 0.07) : cell,
                         colours::faded(colours::night, 0.85));
        painter.strokePath(shapeOf(MarkLook(look), box), QPen(ink, std::max(1.2, box.width() * 0.24),
                                                              Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    QString state(Look look) const override {
        return QStringList{
            {}, tr("missing from your output"), tr("extra in your output"), tr("different in your output")}
            .value(look);
    }

private:
    const Style& variant(Setting setting) const override {
        return sharedStyle<MarkStyle>({setting.palette}, veil_);
    }

    static QPainterPath shapeOf(MarkLook look, const QRectF& box) {
        QPainterPath path;
        if (look == MarkLook::Missing) {
            path.addEllipse(box);
        } else if (look == MarkLook::Extra) {
            path.addPolygon(QPolygonF({box.topLeft(), box.bottomRight()}));
            path.addPolygon(QPolygonF({box.topRight(), box.bottomLeft()}));
        } else {
            path.addPolygon(QPolygonF({box.bottomLeft(), {box.center().x(), box.top()}, box.bottomRight()}));
            path.closeSubpath();
        }
        return path;
    }

    Veil veil_;
};

} // namespace

const Style& markStyle(Veil veil) {
    return sharedStyle<MarkStyle>({}, veil);
}

} // namespace glowgrid::render
