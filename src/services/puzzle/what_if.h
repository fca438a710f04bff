#pragma once

#include "glowgrid/core/hunt.h"
#include "services/io/rules_text.h"
#include "services/puzzle/puzzle.h"

#include <QImage>

namespace glowgrid {

/// One rule at a value that is not the puzzle's own.
struct Variant {
    io::RuleSetting setting;
    /// "Four Neighbours".
    QString text;
    /// The same two for the puzzle's own.
    QString ownValue;
    QString ownText;
    QString tip;
};

/// Where the runs of two grids first go different ways.
struct Parting {
    enum class Outcome : std::uint8_t { Parts, Never, Undecided };

    Outcome outcome = Outcome::Never;
    /// When they part, or how far they were followed.
    Time time = 0;
    /// The first in reading order of the cells at which they part.
    Point cell = {};
};

/// One cell of the starting grid given another value.
struct Proposal {
    Point cell;
    Cell value = 0;
    /// Above 0 if the grid is then better, and below 0 if it is worse.
    std::int64_t gain = 0;
};

/// What each change of a single cell would do. Immutable.
class EditMap {
public:
    virtual ~EditMap() = default;

    /// The change of this cell to `brush`; with no brush the one that gains most, or else loses most.
    /// Nothing if that makes no difference.
    virtual std::optional<Proposal> at(Point cell, std::optional<Cell> brush) const = 0;

    /// A sentence on the grid as it is, and one on a cell for which there is nothing.
    virtual QString before() const = 0;
    virtual QString indifference() const = 0;
    /// A few characters for a gain: "+52".
    virtual QString mark(std::int64_t gain) const = 0;
    /// What comes of a gain: "8,801 tiles lit, 52 more".
    virtual QString outcome(std::int64_t gain) const = 0;
    /// Gains or losses from one size to another: "1 to 52 more tiles".
    virtual QString span(std::int64_t least, std::int64_t most) const = 0;
};

/// A record that can be hunted for.
struct HuntGoal {
    QString text;
    /// For the tab of what is found.
    QString name;
    /// Takes the record's value as %L1.
    QString found;
    QString noneFound;
    Size usualSize;
    std::size_t mostCells = 0;
    /// What the grid may hold only so many of; empty if there is no such thing.
    QString allowanceName = {};
    int usualAllowance = 0;
    /// A stop gives the best so far.
    Record (*run)(const Hunt& hunt, int allowance, const Control& control) = nullptr;
};

/// What a puzzle offers to those who ask "what if". Any part may be missing. The functions are for any
/// thread, and refuse with io::Error.
struct WhatIf {
    std::vector<Variant> variants = {};
    /// The grids have one size.
    Parting (*findParting)(const Grid& left, const Grid& right, Entry entry,
                           const Control& control) = nullptr;

    std::unique_ptr<EditMap> (*mapEdits)(const Grid& grid, Entry entry, const Control& control) = nullptr;
    /// Its maps know every value of every cell, and so can answer for a brush.
    bool mapsEveryValue = false;

    std::vector<HuntGoal> goals = {};

    /// One cell for each pixel, by its brightness.
    Grid (*fromPicture)(const QImage& picture) = nullptr;
    Grid (*fromWord)(const QString& word) = nullptr;
};

/// Empty for a puzzle that has none.
const WhatIf& whatIfOf(const Puzzle& puzzle);

bool follows(const Grid& grid, const Variant& variant);
/// The grid's rules with the variant turned on if it is off, and off if it is on.
Rules toggled(const Grid& grid, const Variant& variant);
/// "wrapped edges, four neighbours"; empty under the puzzle's own.
QString rulesInWords(const Grid& grid);

} // namespace glowgrid
