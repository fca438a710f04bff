#pragma once

#include "debugger/judge/result.h"
#include "debugger/runner/project_runner.h"

namespace glowgrid::debug {

/// What lets the next run start with the grid that failed.
struct Retry {
    Grid smallest;
    /// The full-size grid from which it was shrunk.
    Grid original;
};

struct DebugResult;

struct DebugJob {
    Invocation how;
    /// The user's own grid, where the project holds none.
    std::optional<Grid> input = {};
    Corrections corrections = {};
    /// With the user's own rights: it may then use the network and change their files.
    bool unconfined = false;
    /// Whether the result may hold the true answers for the user's own input.
    bool reveal = false;
    /// No run gets longer. One that only passes this is too slow to judge, not hanging.
    Duration longestRun = std::chrono::seconds(60);
    /// The time to spend on looking for the faulty line, if that is wanted.
    std::optional<Duration> locate = {};
    /// From the last result.
    std::optional<Retry> retry = {};
    /// With `locate`: a failing verdict on the solver as it is now, to go on from.
    std::shared_ptr<const DebugResult> judged = {};
};

/// A number that the user may name as an answer.
struct NumberOnOffer {
    AnswerLocation location;
    /// As printed for a grid of ours.
    QString line;
    std::optional<Answer> value;
};

struct DebugResult {
    Verdict verdict = Verdict::Unreached;
    std::optional<Kind> kind = {};
    /// The file whose grid it reads, from the folder in which it runs; `-` for standard input.
    QString input = {};
    PerPart<PartResult> parts = {};
    /// One sentence on the verdict.
    QString summary = {};
    /// Sentences on where the grid goes in, and where each answer comes out.
    QStringList contract = {};
    /// In the order printed; a dozen at most.
    std::vector<NumberOnOffer> numbers = {};
    bool printsNumbersThatVary = false;
    /// What holds only for grids unlike a real input, what confinement refused, and what could not be judged.
    QStringList remarks = {};
    /// Where there is no verdict on a part: the one thing to try. It names options of the command line.
    QString advice = {};
    /// If unreached: what it printed.
    QString printed = {};
    int runs = 0;
    /// The user's own grid, if there is one.
    std::optional<Grid> own = {};
    std::optional<Retry> retry = {};
    /// What the search for the faulty line starts from.
    Contract terms = {};
    std::vector<FailingPart> failing = {};
};

/// For a part that does not fail.
QString sentenceOnPart(const DebugResult& result, Part part);
/// Throws Cancelled.
QString ownAnswersInWords(const Grid& own, const Control& control = {});

/// Each may be empty, and is called on the thread that does the debugging.
struct DebugListener {
    /// What is being done, in a few words.
    std::function<void(const QString& activity)> working = {};
    /// Something has become known: a sentence, and the result so far, whose verdict is not final.
    std::function<void(const QString& news, const DebugResult& soFar)> learnt = {};
};

/// Finds out how a solver reads and prints, in scratch copies of its project, and judges both parts. Blocks,
/// needs no event loop, and leaves no process or file behind. Throws io::Error as startSolver() does, and
/// Cancelled unless it is looking for the faulty line by then, when it returns the best so far.
DebugResult debugSolver(const DebugJob& job, const Control& control = {}, const DebugListener& listener = {});
/// The same for a solver that has been started, or a stand-in for one. `job.how` only names its folder.
DebugResult debugSolver(const StartedSolver& solver, const DebugJob& job, const Control& control = {},
                        const DebugListener& listener = {});

} // namespace glowgrid::debug
