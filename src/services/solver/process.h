#pragma once

#include "services/solver/solver.h"

namespace glowgrid::debug {

struct Launch {
    QString program;
    QStringList arguments;
    QString folder;
    /// The file that is its standard input.
    QString input;
    std::chrono::milliseconds timeLimit{};
};

struct Exit {
    Ending ending = Ending::Exited;
    int status = 0;
    QByteArray standardOutput;
    QByteArray standardError;
    std::chrono::milliseconds took{};
};

/// Runs a program within the limits on time and output, and then ends whatever it started.
/// Throws Cancelled, or io::Error if it does not start.
Exit runProcess(const Launch& launch, const Control& control);

} // namespace glowgrid::debug
