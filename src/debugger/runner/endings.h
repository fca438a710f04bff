#pragma once

// What the end of a run says. Only error messages are read, never the source lines that a trace quotes.

#include "debugger/runner/observation.h"

namespace glowgrid::debug {

/// It was stopped, or died with a message. A bare exit status says nothing: many programs leave it to chance.
bool wasCutShort(const Observation& run);
/// `IndexError`, `NullPointerException`, or `assertion` for any failed check.
QString errorName(const Observation& run);
bool failedAnAssertion(const Observation& run);
/// It says that its recursion went too deep.
bool overflowed(const Observation& run);
/// It stopped for want of something other than a right algorithm: a module, a file, a key press, the network,
/// or a part that is still to be written.
bool lackedSomething(const Observation& run);
/// Both ran away, or ended in the same way with the same error.
bool endedAlike(const Observation& a, const Observation& b);

/// How it ended, if not well, to follow "it": "crashed (Segmentation fault)".
QString endingInWords(const Observation& run);
/// A few thousand characters from the start and the end, as plain text with no control codes.
QString excerptOf(const QByteArray& output);

} // namespace glowgrid::debug
