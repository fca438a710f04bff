#pragma once

#include "glowgrid/beam/scores.h"
#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/history.h"
#include "services/render/scene.h"
#include "state/document/document.h"

#include <QStringList>

namespace glowgrid {

/// A tick or a step.
using Time = std::uint64_t;
/// Stands for the last tick of whichever beam is fired.
inline constexpr Time endOfBeam = ~Time(0);

/// What the user wants to see of a grid.
struct Position {
    Time time = 0;
    /// Inside step `time`: 0 for its rise, then its waves. One too large means the last.
    std::optional<octopus::Wave> wave = {};
    Entry entry = {};
    std::optional<Entry> preview = {};
    std::optional<Point> inspected = {};
    bool flashCounts = false;
    /// The right end of a timeline that has no end of its own; 0 lets the answers choose it.
    Time horizon = 0;
};

/// A number with a few words on it.
struct Figure {
    QString value;
    QString note = {};
};

/// Activity from time 1 to `covered`, in equal stretches.
struct Chart {
    std::vector<octopus::FlashRange> bars;
    Time covered = 0;
    Time last = 0;
    /// There is more time beyond `last`.
    bool endless = false;
};

/// Why a cell is as it is.
struct Explanation {
    Point cell;
    QString title;
    QStringList sentences;
    /// The corners of the way by which the cause came.
    std::vector<Point> path = {};
    std::vector<octopus::Raise> raises = {};
    /// Somewhere worth going next, and the words for its button.
    std::optional<Position> offer = {};
    QString offerText = {};
};

/// All that is shown for one Position. Immutable once delivered.
struct Frame {
    render::Scene scene;
    Time time = 0;
    bool atEnd = false;
    std::optional<octopus::Wave> wave = {};
    octopus::Wave waveCount = 0;
    Entry entry = {};
    /// Where in its step a wave stands, in words.
    QString phase = {};
    /// As named by KindTraits::figureNames.
    std::vector<Figure> figures = {};
    std::shared_ptr<const Chart> chart = {};
    std::optional<render::Scene> preview = {};
    std::shared_ptr<const Explanation> explanation = {};
    std::optional<Basis> basis = {};
    /// The `#` map, or the levels. It takes time in proportion to the grid.
    std::function<std::string()> resultText = {};
};

/// What is true of a grid wherever the user stands.
struct Answers {
    struct Mark {
        Time time = 0;
        QString label;
    };

    Figure part1;
    /// Missing while the search goes on.
    std::optional<Figure> part2 = {};
    std::optional<beam::Scores> scores = {};
    /// When part 2 happens; missing if a longer search is needed.
    std::optional<Time> goal = {};
    /// Replaces KindTraits::answerCommand where there is no such answer to go to.
    QString command = {};
    std::vector<Mark> marks = {};
    /// A horizon that shows every mark.
    Time horizon = 0;
};

} // namespace glowgrid
