#pragma once

#include "services/puzzle/answer.h"

#include <QStringList>

#include <chrono>

namespace glowgrid::debug {

/// The user's program, and how to talk to it.
struct Solver {
    /// The program and its arguments, never seen by a shell; QProcess::splitCommand() makes them of a line.
    /// `{}` stands for a file that holds the grid. Without it the grid goes to standard input.
    QStringList command = {};
    /// Where it runs and where relative paths start; the current folder if empty.
    QString workingFolder = {};
    /// If set, it runs in a scratch folder instead, where the grid has this relative path.
    QString inputName = {};
    /// A regular expression whose last match (its first group, if any) holds the answer.
    /// If empty, the answer is the last integer printed.
    QString answerPattern = {};
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
};

/// For standard output and standard error together.
inline constexpr qsizetype maxOutputBytes = qsizetype(16) << 20U;

enum class Ending : std::uint8_t { Exited, Signalled, TimedOut, Flooded };

/// One run of a solver.
struct Run {
    Ending ending = Ending::Exited;
    /// The exit status, or the number of the signal.
    int status = 0;
    std::optional<Answer> answer;
    /// The last few thousand characters of each, as plain text with no control codes.
    QString standardOutput;
    QString standardError;
    std::chrono::milliseconds took{};
    /// Standard output as it came.
    QByteArray wholeOutput = {};
};

/// Blocks, on any thread, and leaves no process or file behind. Throws Cancelled, or io::Error if the
/// solver is ill described or does not start.
Run runSolver(const Solver& solver, const Grid& grid, const Control& control = {});

} // namespace glowgrid::debug
