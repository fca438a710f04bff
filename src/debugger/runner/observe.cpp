#include "debugger/runner/observe.h"

#include "debugger/project/languages.h"
#include "services/io/error.h"
#include "services/platform/files.h"
#include "services/puzzle/debug_words.h"

#include <QElapsedTimer>

#include <system_error>

namespace glowgrid::debug {
namespace {

using namespace std::chrono_literals;

constexpr Duration longestCompiling = 10min;

/// The time that a program would have taken with the machine to itself, and with nothing to compile.
class SolverClock {
public:
    SolverClock() { sinceSample_.start(); }

    bool due() const { return sinceSample_.hasExpired(awake_ < 1s ? 20 : 60); }

    void sample(Duration processor, bool busy, bool compiling) {
        // A longer gap means that Glowgrid was not running itself.
        const Duration gap = std::min<Duration>(Duration(sinceSample_.restart()), 200ms);
        const Duration worked = std::max(processor - total_, 0ms);
        total_ += worked;
        idleFor_ = busy ? 0ms : idleFor_ + gap;
        if (compiling && compiled_ < longestCompiling) {
            compiled_ += gap;
        } else {
            awake_ += gap;
            used_ += worked + (busy ? 0ms : gap);
        }
    }

    /// Several threads use the processor faster than the clock goes.
    Duration now() const { return std::min(awake_, used_); }
    bool idle() const { return idleFor_ > 500ms; }

private:
    QElapsedTimer sinceSample_;
    Duration awake_{};
    Duration used_{};
    Duration total_{};
    Duration compiled_{};
    Duration idleFor_{};
};

/// Keeps whole lines at both ends. False if it was short enough.
bool dropMiddle(QByteArray& output) {
    constexpr qsizetype kept = maxOutputBytes / 8;
    if (output.size() <= maxOutputBytes / 2) {
        return false;
    }
    const qsizetype from = output.lastIndexOf('\n', kept) + 1;
    output.remove(from,
                  std::max(output.indexOf('\n', output.size() - kept) + 1, output.size() - kept) - from);
    return true;
}

Observation observeChild(ProcessRequest& request, const Control& control) {
    // One that prints this much may only be waiting for Glowgrid to read.
    constexpr qsizetype fullPipe = 2048;
    constexpr qsizetype mostAsked = 64 << 10;
    qsizetype asked = 0;
    platform::Child child(request.child);
    Observation seen;
    SolverClock clock;
    const auto stopFor = [&](bool reached, Ending ending) {
        if (reached && seen.ending == Ending::Exited) {
            seen.ending = ending;
            seen.idle = clock.idle();
            child.stop();
        }
    };
    for (qsizetype sinceSample = 0;; control.check()) {
        const qsizetype output = seen.standardOutput.size();
        const qsizetype errors = seen.standardError.size();
        const std::optional<platform::Child::End> end =
            child.read(10ms, seen.standardOutput, seen.standardError);
        sinceSample += seen.standardOutput.size() - output + seen.standardError.size() - errors;
        if (end) {
            clock.sample(end->processor, true, false);
        }
        if (seen.standardOutput.size() > output) {
            seen.lastOutput = clock.now();
        }
        seen.abridged = dropMiddle(seen.standardOutput) || dropMiddle(seen.standardError) || seen.abridged;
        if (end) {
            seen.took = clock.now();
            seen.memoryTouched = end->memoryTouched;
            seen.readGrid = child.hasReadInput();
            if (seen.ending == Ending::Exited) {
                seen.ending = end->signalled ? Ending::Signalled : Ending::Exited;
                seen.status = end->status;
            }
            return seen;
        }
        if (clock.due()) {
            const platform::Child::Load load = child.load();
            clock.sample(load.processor, std::exchange(sinceSample, 0) >= fullPipe || load.busy,
                         std::ranges::any_of(load.programs, isCompiler));
            if (request.hasReadGrid && request.hasReadGrid(child.hasReadInput())) {
                request.timeLimit = std::min<Duration>(request.timeLimit, clock.now() + 3s);
            }
            if (const qsizetype size = seen.standardOutput.size();
                request.enough && size > asked && size < mostAsked) {
                asked = size;
                stopFor(request.enough(seen.standardOutput), Ending::Stopped);
            }
            stopFor(clock.now() >= request.timeLimit, Ending::TimedOut);
            stopFor(load.memory > maxMemoryBytes, Ending::OutOfMemory);
        }
    }
}

} // namespace

Observation observe(ProcessRequest request, const Control& control) {
    try {
        return observeChild(request, control);
    } catch (const std::system_error& error) {
        throw io::Error(tr("Cannot start %1: %2.")
                            .arg(request.child.program,
                                 platform::asClause(QString::fromLocal8Bit(error.code().message()))));
    }
}

} // namespace glowgrid::debug
