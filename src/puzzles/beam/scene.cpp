#include "puzzles/beam/scene.h"

#include "services/render/colours.h"
#include "services/render/entry_arrow.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace glowgrid::render {
namespace {

/// A Look is the tile in bits 0 to 2, the headings in bits 3 to 6, and bit 7 for the head of a beam.
struct BeamLook {
    static constexpr unsigned headingShift = 3;
    static constexpr Look headBit = 128;

    explicit BeamLook(Look look)
        : tile(Tile(look & 7U)), headings(beam::Directions::fromBits(look >> headingShift)),
          head((look & headBit) != 0) {}

    Tile tile;
    beam::Directions headings;
    bool head;
};

class BeamStyle : public Style {
    Q_DECLARE_TR_FUNCTIONS(BeamStyle)
public:
    BeamStyle(const QColor& glow, const QColor& tint) : glow_(glow), tint_(tint) {
        for (int value = 0; value < 256; ++value) {
            const BeamLook look{Look(value)};
            const Shade dark = look.tile == Tile::Empty ? 0 : fullShade;
            shades_[value] = look.headings.any() ? litShade + fullShade : dark;
            const double share = (value % litShade) / double(fullShade);
            colours_[value] = (value < litShade ? colours::mix(colours::board, 0xff5b6b94, share)
                                                : colours::mix(tint.lighter(330), glow, 0.2 + 0.8 * share))
                                  .rgb();
        }
    }

    void paint(QPainter& painter, Look value, int side) const override {
        const BeamLook look(value);
        const bool lit = look.headings.any();
        const QColor ground = lit ? tint_ : QColor(colours::board);
        painter.fillRect(0, 0, side, side, ground);
        if (side >= 10) {
            const QColor line = lit ? ground.lighter(128) : QColor(colours::gridLine);
            painter.fillRect(0, 0, side, 1, line);
            painter.fillRect(0, 0, 1, side, line);
        }
        // A line is crisp only where its width and the cell's side agree in parity, or it is moved to.
        const int core = std::max(1, qRound(side * 0.085));
        const double centre = (side - core) / 2 + core / 2.0; // NOLINT(bugprone-integer-division)
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        if (lit) {
            paintBeams(painter, look, side, centre, core);
        }
        painter.translate(centre, centre);
        if (look.tile != Tile::Empty) {
            paintOptic(painter, look.tile, lit, side);
        } else if (side >= 26) {
            paintArrows(painter, look.headings, side);
        }
        if (look.head) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours::faded(colours::spark, 0.35));
            painter.drawEllipse(QPointF(), side * 0.42, side * 0.42);
            painter.setBrush(Qt::white);
            painter.drawEllipse(QPointF(), side * 0.24, side * 0.24);
        }
    }

    QString state(Look look) const override {
        const beam::Directions headings = BeamLook(look).headings;
        return headings.any() ? tr("energized, entered heading %1").arg(directionNames(headings))
                              : tr("dark");
    }

    std::vector<std::pair<Look, QString>> key() const override {
        const auto lit = [](Tile tile, Direction heading) {
            return Look(Cell(tile) | (beam::Directions(heading).bits() << BeamLook::headingShift));
        };
        return {{lit(Tile::Empty, Direction::East), tr("A tile that a beam enters is energized")},
                {lit(Tile::Slash, Direction::East), tr("A mirror turns the beam")},
                {lit(Tile::Vertical, Direction::East), tr("A splitter's flat side splits it")},
                {lit(Tile::Horizontal, Direction::East), tr("A splitter's end lets it through")}};
    }

private:
    void paintBeams(QPainter& painter, const BeamLook& look, int side, double centre, int core) const {
        const auto edge = [&](Direction direction) {
            const QPointF far = QPointF(centre, centre) + unitVector(direction) * side;
            return QPointF(std::clamp<double>(far.x(), 0, side), std::clamp<double>(far.y(), 0, side));
        };
        QPainterPath path;
        for (const Direction heading : allDirections) {
            for (const Direction exit : allDirections) {
                if (look.headings.has(heading) && beam::exits(look.tile, heading).has(exit)) {
                    path.moveTo(edge(opposite(heading)));
                    path.lineTo(centre, centre);
                    path.lineTo(edge(exit));
                }
            }
        }
        const auto stroke = [&](const QColor& colour, double width) {
            painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        };
        if (side < 10) {
            stroke(colours::faded(glow_, 0.14), core + side * 0.3);
            stroke(colours::mix(glow_, colours::spark, 0.15), core);
            return;
        }
        const QColor halo = colours::mix(glow_, tint_.lighter(400), 0.35);
        for (const double width : {0.78, 0.64, 0.52, 0.42, 0.33, 0.26}) {
            stroke(colours::faded(halo, 0.03 / width), side * width);
        }
        stroke(colours::faded(glow_, 0.8), core + side * 0.08);
        stroke(colours::mix(glow_, colours::spark, 0.8), core);
    }

    static void paintOptic(QPainter& painter, Tile tile, bool lit, int side) {
        const bool mirror = tile == Tile::Slash || tile == Tile::Backslash;
        const QColor colour = mirror ? (lit ? 0xffdcebff : 0xff8497bf) : (lit ? 0xffc9a6ff : 0xff8a6fd0);
        constexpr std::array<double, 5> angles{0, -45, 45, 0, 90};
        painter.save();
        painter.rotate(angles[std::size_t(tile)]);
        const double reach = side * (mirror ? 0.46 : 0.38);
        const double width = std::max(1.0, side * (mirror ? 0.10 : 0.13));
        const QLineF bar(-reach, 0, reach, 0);
        if (side >= 14) {
            painter.setPen(
                QPen(colours::faded(colours::night, 0.75), width + side * 0.06, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(bar);
        }
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(bar);
        if (!mirror && side >= 14) {
            const double prism = side * 0.17;
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF({{-prism * 1.3, 0}, {0, -prism}, {prism * 1.3, 0}, {0, prism}}));
        }
        painter.restore();
    }

    void paintArrows(QPainter& painter, beam::Directions headings, int side) const {
        painter.setPen(
            QPen(colours::mix(glow_, colours::spark, 0.7), side * 0.04, Qt::SolidLine, Qt::RoundCap));
        for (const Direction heading : allDirections) {
            if (headings.has(heading)) {
                const QPointF along = unitVector(heading) * side;
                const QPointF across(along.y() * 0.11, along.x() * 0.11);
                painter.drawPolyline(QPolygonF({along * 0.2 + across, along * 0.32, along * 0.2 - across}));
            }
        }
    }

    QColor glow_;
    QColor tint_;
};

} // namespace

const Style& beamStyle() {
    static const BeamStyle style(colours::beam, colours::litBoard);
    return style;
}

const Style& previewStyle() {
    static const BeamStyle style(colours::preview, 0xff122645);
    return style;
}

Scene beamScene(const Grid& grid, const beam::Tracer& tracer, const Control& control, const Style& style) {
    Plane<Look> looks(grid.size());
    for (int y = 0; y < grid.height(); ++y) {
        control.check();
        std::ranges::transform(grid.row(y), tracer.headings().row(y), looks.row(y).begin(),
                               [](Cell tile, beam::Directions headings) {
                                   return Look(tile | (headings.bits() << BeamLook::headingShift));
                               });
    }
    if (!tracer.finished()) {
        for (const beam::Ray& head : tracer.heads()) {
            looks[head.at] |= BeamLook::headBit;
        }
    }
    return makeScene(style, std::move(looks), control);
}

QString directionNames(beam::Directions directions) {
    const std::array all{BeamStyle::tr("east"), BeamStyle::tr("south"), BeamStyle::tr("west"),
                         BeamStyle::tr("north")};
    QStringList names;
    for (const Direction direction : allDirections) {
        if (directions.has(direction)) {
            names << all[std::size_t(direction)];
        }
    }
    if (names.size() < 2) {
        return names.value(0);
    }
    const QString last = names.takeLast();
    return BeamStyle::tr("%1 and %2").arg(names.join(", "), last);
}

} // namespace glowgrid::render
