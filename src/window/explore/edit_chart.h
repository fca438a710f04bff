#pragma once

#include "services/puzzle/what_if.h"
#include "window/explore/marks.h"

namespace glowgrid::explore {

/// An EditMap as it is shown for one brush, or for none.
struct EditChart {
    /// The gains of least and greatest size that have one mark.
    struct Band {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    std::shared_ptr<const EditMap> map;
    std::optional<Cell> brush;
    render::Scene marks = {};
    /// The first in reading order of those that gain most; nothing if none gains.
    std::optional<Proposal> best = {};
    /// By Prospect.
    std::array<std::optional<Band>, prospectCount> bands = {};

    std::optional<Proposal> at(Point cell) const;
};

EditChart chartEdits(std::shared_ptr<const EditMap> map, Size size, std::optional<Cell> brush,
                     const Control& control);

/// The numbers on the cells, where they have room, and cross-hairs on the best.
void paintGains(QPainter& painter, const Camera& camera, const EditChart& chart);
/// A few words next to a cell.
void paintCallout(QPainter& painter, const Camera& camera, Point cell, const QString& text);

} // namespace glowgrid::explore
