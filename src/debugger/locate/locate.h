#pragma once

#include "debugger/runner/runner.h"

namespace glowgrid::debug {

/// What a run says about one part.
struct PartOutcome {
    bool right = false;
    /// The number that it printed for the part, if one could be read.
    std::optional<Answer> got = {};
};

/// A part that is known to fail.
struct FailingPart {
    Part part = Part::One;
    /// A grid of the real size on which it fails, and the smallest such grid that was found.
    Grid original;
    Grid smallest;
    /// The ids of the known mistakes that fit it.
    QStringList mistakes = {};
    /// The solver is known to hang on some grids, in this part or the other.
    bool hangs = false;
};

struct LocateJob {
    /// Where the solver runs. Places and patches name their files from here.
    QString folder;
    /// Part 1 comes first.
    std::vector<FailingPart> failing;
    /// The parts that agree. A patch must keep them so.
    std::vector<Part> agreeing = {};
    /// Where the grid goes in, and with which line ends.
    std::size_t input = 0;
    std::optional<LineEnds> lineEnds = {};
    /// Judges a run on a grid. Any thread may call it.
    std::function<PartOutcome(const Grid&, const Observation&, Part)> judge = {};
    /// Whether a run that has printed this can be stopped if only part 1 matters. May be empty.
    std::function<bool(const QByteArray&)> hasPrintedPartOne = {};
    /// Grids that are like a real input in all but size: another one for each index, and each kind in turn.
    std::function<Grid(Size, int index, const Control&)> makeGrid = {};
    int kindsOfGrid = 1;
    /// Such grids that are chosen for nothing. May be empty.
    std::function<Grid(Size, int index, const Control&)> makeRandomGrid = {};
    /// A patch must be right on the user's input too.
    std::optional<Grid> own = {};
    /// Whether a text gives away an answer that is to stay hidden. May be empty.
    std::function<bool(const QByteArray&)> givesAway = {};
    /// For the search. The proof of a change that was found in time may go beyond it.
    Duration budget = std::chrono::seconds(150);
    /// Told what is being done, in a few words, on the thread that called locateFaults().
    std::function<void(const QString& activity)> working = {};
};

struct SourceLine {
    /// From LocateJob::folder.
    QString file;
    /// From 1.
    int line = 0;
    /// Without its indent.
    QString text;
    /// What speaks for it. It does not give the change away.
    QString evidence = {};

    bool isAt(const SourceLine& other) const { return file == other.file && line == other.line; }
};

struct FaultLocation {
    Part part = Part::One;
    /// Up to three, the likeliest first. Each rests on an experiment or a stack trace.
    std::vector<SourceLine> where = {};
    /// A unified diff for `patch -p1` in LocateJob::folder, or nothing. It has been proven on fresh grids.
    /// That of part 2 includes part 1's.
    QByteArray patch = {};
    /// That of the first place, or that nothing was found.
    QString evidence = {};
    /// The budget or a cancellation ended the search while there were changes left to try.
    bool cutShort = false;
};

/// Tries small changes to the solver's sources in the runner's scratch copy, and reads its stack traces.
/// Gives one location for each failing part. When it is cancelled it returns the best so far. Throws
/// io::Error.
std::vector<FaultLocation> locateFaults(Runner& runner, const LocateJob& job, const Control& control = {});

} // namespace glowgrid::debug
