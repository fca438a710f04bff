#pragma once

#include "debugger/judge/discovery.h"
#include "debugger/judge/reducer.h"

namespace glowgrid::debug {

/// A part that fails a grid that could be real, and has been seen to do so again.
struct ConfirmedFailure {
    Trial first;
    Scope scope;
    Reduction reduction;
};

struct Examination {
    PerPart<std::optional<ConfirmedFailure>> failures = {};
    /// A grid had to be left out, as it takes longer than a run may and was not shown to hang.
    bool tooSlow = false;
    /// How many random grids it has passed, beyond the trials that were recorded.
    std::size_t randomGridsPassed = 0;
    QStringList remarks = {};
};

struct ExaminationListener {
    std::function<void(const QString& activity)> working;
    /// As soon as a part is known to fail, and before that is shrunk.
    std::function<void(Part, const Trial&)> failed;
};

/// Runs the demanding grids, the user's own and, while that is quick, random ones, until each part that the
/// solver attempts has failed or has passed them all. `lead` is a small grid that is likely to fail. Throws
/// Cancelled or io::Error.
Examination examine(Discovery& discovery, const std::optional<Grid>& lead,
                    const ExaminationListener& listener);

} // namespace glowgrid::debug
