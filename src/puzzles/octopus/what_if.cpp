#include "services/puzzle/what_if.h"

#include "glowgrid/octopus/improve.h"
#include "glowgrid/octopus/search.h"
#include "puzzles/octopus/puzzle.h"
#include "services/io/error.h"

#include <QCoreApplication>

#include <bit>

namespace glowgrid {
namespace {

/// A gain is in steps sooner. For a grid that was not seen to synchronise it counts from just after the
/// latest step that any change reaches, so that all of those gain.
class OctopusEditMap : public EditMap {
    Q_DECLARE_TR_FUNCTIONS(OctopusEditMap)
public:
    OctopusEditMap(const Grid& grid, const Control& control) {
        if (grid.size().area() > octopus::maxImproveCells) {
            throw io::Error(
                tr("The best edit is found on grids of up to %L1 octopuses, and this one has %L2.")
                    .arg(octopus::maxImproveCells)
                    .arg(grid.size().area()));
        }
        all_ = octopus::mapImprovements(grid, octopus::defaultImproveBudget(grid.size()), control);
        mark_ = std::int64_t(
            syncs() ? all_.before.step
                    : std::ranges::max(all_.cells.cells(), {}, &octopus::Prospect::step).step + 1);
    }

    std::optional<Proposal> at(Point cell, std::optional<Cell> /*brush*/) const override {
        const auto [outcome, level, step] = all_.cells[cell];
        const std::int64_t gain = mark_ - std::int64_t(step);
        return outcome == octopus::Outcome::Syncs && gain != 0 ? std::optional(Proposal{cell, level, gain})
                                                               : std::nullopt;
    }

    QString before() const override {
        if (all_.before.outcome == octopus::Outcome::Never) {
            return all_.decided
                       ? tr("As it is, it never synchronises.")
                       : tr("As it is, it never synchronises. Each change was followed for %L1 steps.")
                             .arg(octopus::defaultImproveBudget(all_.cells.size()));
        }
        return (syncs() ? tr("As it is, it synchronises in step %L1.")
                        : tr("It does not synchronise within %L1 steps, which is as far as each change was "
                             "followed."))
            .arg(all_.before.step);
    }
    QString indifference() const override {
        return syncs() ? tr("no other level is sooner") : tr("no other level was seen to synchronise");
    }
    QString mark(std::int64_t gain) const override { return QString::number(mark_ - gain); }
    QString outcome(std::int64_t gain) const override {
        const QString when = tr("in sync at step %L1").arg(mark_ - gain);
        return syncs() ? (gain > 0 ? tr("%1, %L2 sooner") : tr("%1, %L2 later")).arg(when).arg(std::abs(gain))
                       : when;
    }
    QString span(std::int64_t least, std::int64_t most) const override {
        const std::int64_t first = mark_ - std::max(least, most);
        const std::int64_t last = mark_ - std::min(least, most);
        const QString steps =
            first == last ? tr("step %L1").arg(first) : tr("steps %L1 to %L2").arg(first).arg(last);
        return (syncs() ? (most > 0 ? tr("Sooner: %1") : tr("Later: %1")) : tr("In sync: %1")).arg(steps);
    }

private:
    bool syncs() const { return all_.before.outcome == octopus::Outcome::Syncs; }

    octopus::ImprovementMap all_;
    /// The step from which gains count.
    std::int64_t mark_ = 0;
};

/// A cell that was given different levels stays different without that meaning anything, until it flashes.
std::optional<Point> firstPartedCell(const Grid& leftStart, const Grid& rightStart, const Grid& left,
                                     const Grid& right) {
    for (int y = 0; y < left.height(); ++y) {
        for (Point cell{0, y}; cell.x < left.width(); ++cell.x) {
            if (left[cell] != right[cell] &&
                (leftStart[cell] == rightStart[cell] || left[cell] == 0 || right[cell] == 0)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

Parting findOctopusParting(const Grid& left, const Grid& right, Entry /*entry*/, const Control& control) {
    if (left == right) {
        return {Parting::Outcome::Never};
    }
    constexpr Time mostCellSteps = 1'000'000'000;
    const Time limit = std::clamp<Time>(mostCellSteps / left.size().area(), 10, 100'000);
    std::array fields{octopus::Field(left, control), octopus::Field(right, control)};
    // Once both are back at an earlier state, all that follows has been seen.
    std::array earlier = fields;
    for (Time step = 1; step <= limit; ++step) {
        control.report(double(step) / double(limit));
        for (octopus::Field& field : fields) {
            field.step(control.quiet());
        }
        if (const auto cell = firstPartedCell(left, right, fields[0].grid(control.quiet()),
                                              fields[1].grid(control.quiet()))) {
            return {Parting::Outcome::Parts, step, *cell};
        }
        if (fields == earlier) {
            return {Parting::Outcome::Never};
        }
        if (std::has_single_bit(step)) {
            earlier = fields;
        }
    }
    return {Parting::Outcome::Undecided, limit};
}

Grid levelsOfPicture(const QImage& picture) {
    constexpr auto levels = int(alphabet(Kind::Octopus).size());
    Grid grid(Kind::Octopus, {picture.width(), picture.height()});
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            grid[{x, y}] = Cell(qGray(picture.pixel(x, y)) * levels / 256);
        }
    }
    return grid;
}

template <octopus::Goal Wanted>
Record huntOctopuses(const Hunt& hunt, int /*allowance*/, const Control& control) {
    return octopus::search(hunt, Wanted, control);
}

struct OctopusWhatIf {
    Q_DECLARE_TR_FUNCTIONS(OctopusWhatIf)
public:
    static std::vector<Variant> variants() {
        std::vector<Variant> all{{{"edges", "wrap"},
                                  tr("Wrapped Edges"),
                                  "open",
                                  tr("Open Edges"),
                                  tr("Octopuses on one side are neighbours of those on the opposite one")},
                                 {{"neighbours", "4"},
                                  tr("Four Neighbours"),
                                  "8",
                                  tr("Eight Neighbours"),
                                  tr("A flash does not reach along the diagonals")}};
        const int own = Rules().threshold;
        const QString text = tr("Flashes Above %1");
        for (int level = own - 1; level > 0; --level) {
            all.push_back({{"threshold", QString::number(level)},
                           text.arg(level),
                           QString::number(own),
                           text.arg(own),
                           tr("An octopus flashes once its level is above %1").arg(level)});
        }
        return all;
    }

    static WhatIf described() {
        return {.variants = variants(),
                .findParting = findOctopusParting,
                .mapEdits = [](const Grid& grid, Entry, const Control& control) -> std::unique_ptr<EditMap> {
                    return std::make_unique<OctopusEditMap>(grid, control);
                },
                .goals = {{.text = tr("Slowest to synchronise"),
                           .name = tr("Slow to sync"),
                           .found = tr("All flash first in step %L1"),
                           .noneFound = tr("None has synchronised"),
                           .usualSize = {10, 10},
                           .mostCells = octopus::maxSearchCells,
                           .run = huntOctopuses<octopus::Goal::SlowestSync>},
                          {.text = tr("Longest octopus cycle"),
                           .name = tr("Long period"),
                           .found = tr("Repeats with period %L1"),
                           .noneFound = tr("None has repeated without synchronising"),
                           .usualSize = {10, 10},
                           .mostCells = octopus::maxSearchCells,
                           .run = huntOctopuses<octopus::Goal::LongestPeriod>}},
                .fromPicture = levelsOfPicture};
    }
};

} // namespace

const WhatIf& octopusWhatIf() {
    static const WhatIf offered = OctopusWhatIf::described();
    return offered;
}

} // namespace glowgrid
