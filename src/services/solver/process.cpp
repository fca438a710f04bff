#include "services/solver/process.h"

#include "services/io/error.h"
#include "services/puzzle/debug_words.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QScopeGuard>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace glowgrid::debug {
namespace {

std::vector<pid_t> childrenOf(pid_t parent) {
    std::vector<pid_t> children;
    for (const QFileInfo& thread :
         QDir(u"/proc/%1/task"_qs.arg(parent)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile list(thread.filePath() + "/children");
        for (const QByteArray& child :
             (list.open(QIODevice::ReadOnly) ? list.readAll() : QByteArray()).split(' ')) {
            if (child.toInt() > 0) {
                children.push_back(child.toInt());
            }
        }
    }
    return children;
}

/// Also reaches descendants that have left the process group. Each is frozen before its children are
/// listed, so that it starts no more.
void endFamily(pid_t root) {
    std::vector<pid_t> family{root};
    for (std::size_t i = 0; i < family.size(); ++i) {
        kill(family[i], SIGSTOP);
        std::ranges::copy(childrenOf(family[i]), std::back_inserter(family));
    }
    for (const pid_t member : family) {
        kill(member, SIGKILL);
    }
}

/// Runs between fork and exec.
void isolateChild() {
    setsid();
    // Orphans stay its descendants, and it does not outlive a Glowgrid that is killed outright.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

} // namespace

Exit runProcess(const Launch& launch, const Control& control) {
    constexpr int pollMilliseconds = 10;
    Exit result;
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    process.setStandardInputFile(launch.input);
    process.setChildProcessModifier(isolateChild);
    QElapsedTimer clock;
    clock.start();
    process.start(launch.program, launch.arguments, QIODevice::ReadOnly);
    if (!process.waitForStarted(-1)) {
        throw io::Error(
            tr("Cannot start %1: %2.").arg(launch.program, process.errorString().section(": ", -1)));
    }
    const auto leader = pid_t(process.processId());

    bool ended = false;
    const auto collectAndJudge = [&] {
        result.standardOutput += process.readAllStandardOutput();
        result.standardError += process.readAllStandardError();
        const bool flooded = result.standardOutput.size() + result.standardError.size() > maxOutputBytes;
        if (!ended &&
            (flooded || clock.hasExpired(launch.timeLimit.count()) || control.stop.stop_requested())) {
            ended = true;
            result.ending = flooded ? Ending::Flooded : Ending::TimedOut;
            if (process.state() == QProcess::Running) {
                endFamily(leader);
            }
        }
    };
    // While output keeps coming the wait below does not time out, but it does emit these.
    QObject::connect(&process, &QProcess::readyReadStandardOutput, collectAndJudge);
    QObject::connect(&process, &QProcess::readyReadStandardError, collectAndJudge);
    const auto endLeftovers = qScopeGuard([&] {
        process.disconnect();
        kill(-leader, SIGKILL);
    });
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        collectAndJudge();
    }
    control.check();
    result.took = std::chrono::milliseconds(clock.elapsed());
    if (!ended) {
        result.ending = process.exitStatus() == QProcess::CrashExit ? Ending::Signalled : Ending::Exited;
        result.status = process.exitCode();
    }
    return result;
}

} // namespace glowgrid::debug
