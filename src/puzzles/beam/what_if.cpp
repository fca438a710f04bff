#include "services/puzzle/what_if.h"

#include "glowgrid/beam/improve.h"
#include "glowgrid/beam/lettering.h"
#include "glowgrid/beam/search.h"
#include "puzzles/beam/puzzle.h"
#include "services/io/error.h"

#include <QCoreApplication>

namespace glowgrid {
namespace {

class BeamEditMap : public EditMap {
    Q_DECLARE_TR_FUNCTIONS(BeamEditMap)
public:
    BeamEditMap(const Grid& grid, Entry entry, const Control& control) : entry_(entry) {
        if (grid.size().area() > beam::maxImproveArea) {
            throw io::Error(tr("The best edit is found on grids of up to %L1 tiles, and this one has %L2.")
                                .arg(beam::maxImproveArea)
                                .arg(grid.size().area()));
        }
        all_ = beam::improve(grid, entry, control);
    }

    std::optional<Proposal> at(Point cell, std::optional<Cell> brush) const override {
        const beam::Change best = all_.bestAt(cell);
        const Cell value =
            brush.value_or(Cell(best.energized > all_.before ? best.tile : all_.worstAt(cell).tile));
        const std::int64_t gain = std::int64_t(all_.counts[cell][value]) - all_.before;
        return gain != 0 ? std::optional(Proposal{cell, value, gain}) : std::nullopt;
    }

    QString before() const override {
        return tr("Tiles lit from %1 now: %L2.").arg(toText(entry_)).arg(all_.before);
    }
    QString indifference() const override { return tr("as many tiles lit as now"); }
    QString mark(std::int64_t gain) const override {
        return (gain > 0 ? u'+' : u'−') + QString::number(std::abs(gain));
    }
    QString outcome(std::int64_t gain) const override {
        return (gain > 0 ? tr("%L1 lit, %L2 more") : tr("%L1 lit, %L2 fewer"))
            .arg(all_.before + gain)
            .arg(std::abs(gain));
    }
    QString span(std::int64_t least, std::int64_t most) const override {
        const QString amount = least == most ? QStringLiteral("%L1").arg(std::abs(most))
                                             : tr("%L1 to %L2").arg(std::abs(least)).arg(std::abs(most));
        return (most > 0 ? tr("%1 more lit") : tr("%1 fewer lit")).arg(amount);
    }

private:
    Entry entry_;
    beam::Improvements all_;
};

/// Two beams part when one enters a tile with a heading that the other has not had there.
Parting findBeamParting(const Grid& left, const Grid& right, Entry entry, const Control& control) {
    std::array tracers{beam::Tracer(left, entry), beam::Tracer(right, entry)};
    for (beam::Tick tick = 1; !std::ranges::all_of(tracers, &beam::Tracer::finished); ++tick) {
        control.check();
        for (beam::Tracer& tracer : tracers) {
            tracer.advanceTo(tick);
        }
        std::optional<Point> first;
        for (const beam::Tracer& tracer : tracers) {
            for (const beam::Ray& ray : tracer.heads()) {
                if (tracers[0].headings()[ray.at] != tracers[1].headings()[ray.at] &&
                    (!first || left.indexOf(ray.at) < left.indexOf(*first))) {
                    first = ray.at;
                }
            }
        }
        if (first) {
            return {Parting::Outcome::Parts, tick, *first};
        }
    }
    return {Parting::Outcome::Never};
}

struct BeamWhatIf {
    Q_DECLARE_TR_FUNCTIONS(BeamWhatIf)
public:
    static Grid written(const QString& word) {
        try {
            return beam::lettering(word.toStdString());
        } catch (const std::invalid_argument& refusal) {
            const QString cause = QString::fromUtf8(refusal.what());
            throw io::Error(cause.left(1).toUpper() + cause.mid(1));
        }
    }

    static WhatIf described() {
        return {.variants = {{{"edges", "wrap"},
                              tr("Wrapped Edges"),
                              "open",
                              tr("Open Edges"),
                              tr("A beam that leaves one side comes in at the opposite one")}},
                .findParting = findBeamParting,
                .mapEdits = [](const Grid& grid, Entry entry,
                               const Control& control) -> std::unique_ptr<EditMap> {
                    return std::make_unique<BeamEditMap>(grid, entry, control);
                },
                .mapsEveryValue = true,
                .goals = {{.text = tr("Beam that lights most"),
                           .name = tr("Most lit"),
                           .found = tr("Tiles lit from left:0: %L1"),
                           .noneFound = {},
                           .usualSize = {20, 20},
                           .mostCells = Size{256, 256}.area(),
                           .allowanceName = tr("Optics"),
                           .usualAllowance = 10,
                           .run = beam::searchMostLit}},
                .fromWord = written};
    }
};

} // namespace

const WhatIf& beamWhatIf() {
    static const WhatIf offered = BeamWhatIf::described();
    return offered;
}

} // namespace glowgrid
