#pragma once

#include "debugger/project/invocation.h"
#include "debugger/runner/runner.h"
#include "debugger/runner/scratch.h"

#include <QSet>

#include <mutex>

namespace glowgrid::debug {

/// Builds and runs a command, confined, in copies of its project: one for each run that goes on at a time.
class Sandbox {
public:
    /// A file, by its original path, that the build or the run asked for.
    struct Access {
        QString path;
        /// Otherwise it was only looked at.
        bool opened = false;
        /// The build command or a compiler opened it.
        bool compiled = false;
        bool found = false;
    };

    struct Job {
        Invocation how;
        /// Other files are as the user has them.
        FileContents files = {};
        /// What the file that `{}` stands for holds.
        QByteArray gridText = {};
        QByteArray standardInput = {};
        /// The path of that file is its standard input instead.
        bool typesPath = false;
        Duration timeLimit{};
        bool deepStack = false;
        bool buildOnly = false;
        std::map<QString, QString> environment = {};
        std::function<bool(const QByteArray& standardOutput)> enough = {};
        /// Asked before a file is first used. It may give other contents for it, and the run then ends soon
        /// after it has read one of those or its standard input.
        std::function<std::optional<QByteArray>(const QString& path)> substitute = {};
    };

    struct Result {
        /// Its `readGrid` is about standard input and `{}`.
        Observation seen;
        /// In the order of first use. Empty unless platform::canWatchFiles().
        std::vector<Access> accesses = {};

        const Access* find(const QString& path) const;
        bool opened(const QString& path) const { return find(path) != nullptr && find(path)->opened; }
    };

    /// Throws io::Error, also if the system cannot confine.
    Sandbox(Project project, bool unconfined);
    ~Sandbox();

    const Project& project() const { return project_; }
    int parallelRuns() const;
    /// Any thread may call it. Throws Cancelled, or io::Error if the command does not start.
    Result run(const Job& job, const Control& control);

private:
    struct Slot;
    class Execution;

    std::unique_ptr<Slot> takeSlot(const Job& job, const Control& control);

    const Project project_;
    const bool unconfined_;
    const QStringList toolFolders_;
    ScratchFolder scratch_;
    /// The tools' caches are shared by all copies.
    const Project nothing_;
    Overlay caches_;
    mutable std::mutex mutex_;
    int slots_ = 0;
    Duration firstJob_{};
    Duration laterJobs_{};
    std::vector<std::unique_ptr<Slot>> free_;
};

} // namespace glowgrid::debug
