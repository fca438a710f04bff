#pragma once

#include "debugger/runner/runner.h"

#include <span>

namespace glowgrid::debug::locate {

/// One of many runs. What it points to must outlive it.
struct Try {
    const Grid* grid = nullptr;
    Duration limit{};
    /// For this run alone, in place of the file that is being edited.
    const QByteArray* version = nullptr;
};

/// Has one Python process make many runs, each in a fork, as starting Python and its imports take longer than
/// most solvers do on a small grid.
class Forks {
public:
    /// `input` is as InputLocation::name, and `sources` as Runner::filesRead().
    Forks(const QString& folder, const QString& input, const FileContents& sources);

    struct Stop {
        /// Once it has printed so many, unless that is 0.
        int lines = 0;
        /// Without Python's slow tidying up. The status then only tells whether there was an exception.
        bool hasty = false;
    };
    /// Makes `request` run them all, with versions of the file at `path`.
    void addTo(RunRequest& request, std::span<const Try> tries, const QString& path, Stop stop) const;
    /// What the first of them did, as far as the output shows it. Empty if there was no fork.
    static std::vector<Observation> resultsIn(const Observation& run);

private:
    QString folder_;
    /// Of the files that may hold the grid, a line each. Those that do get each run's grid in the same form.
    QByteArray names_;
    QByteArray imports_;
};

} // namespace glowgrid::debug::locate
