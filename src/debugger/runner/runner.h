#pragma once

#include "debugger/runner/observation.h"
#include "services/puzzle/answer.h"

#include <map>

namespace glowgrid::debug {

enum class LineEnds : std::uint8_t { Unix, Windows, UnixWithoutLast, WindowsWithoutLast };

/// A place from which a solver may take its grid.
struct InputLocation {
    Kind kind = Kind::Beam;
    /// A file, from the folder in which the solver runs, or `-` for standard input.
    QString name = {};
    /// The grid that the user keeps there, which may be the puzzle's example. Empty if the runner makes the
    /// file, whose line ends are then a guess.
    std::optional<Grid> grid = {};
    /// It holds nothing but the rows, so other line ends can be tried.
    bool plain = true;
    /// Each grid takes a new build.
    bool compiledIn = false;
};

/// New contents for some of the project's files, by their absolute paths outside the scratch copy.
using FileContents = std::map<QString, QByteArray>;

struct RunRequest {
    /// Its index among Runner::inputs().
    std::size_t input = 0;
    Grid grid;
    /// In the solver's own time.
    Duration timeLimit{};
    /// In place of those that the file has.
    std::optional<LineEnds> lineEnds = {};
    /// For this run only. The grid is then written over its place in them, and a changed source is built.
    FileContents edits = {};
    /// Far more stack than usual, to tell too deep a recursion from another bad address.
    bool deepStack = false;
    /// Asked now and then, on another thread, while it has printed under 64 KiB. A yes stops the run.
    std::function<bool(const QByteArray& standardOutput)> enough = {};
    /// Further variables, for the run and for a build that it causes. They cause none themselves. One whose
    /// name ends in PATH goes in front of the solver's own.
    std::map<QString, QString> environment = {};
};

/// A grid in, an observation out.
class Runner {
public:
    virtual ~Runner() = default;

    /// The places that it was seen to read or to look for, the likeliest first; examples come last. Where the
    /// puzzle is in doubt, a place is listed once for each.
    virtual const std::vector<InputLocation>& inputs() const = 0;
    /// Any thread may call it. Throws Cancelled, or io::Error if the solver does not start.
    virtual Observation run(const RunRequest& request, const Control& control) = 0;
    /// How many runs the machine and the disk have room for at once.
    virtual int parallelRuns() const { return 1; }
    /// The project's own text files that the build or the run was seen to read, sources first.
    virtual FileContents filesRead() const { return {}; }
};

} // namespace glowgrid::debug
