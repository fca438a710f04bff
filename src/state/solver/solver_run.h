#pragma once

#include "debugger/judge/corrections.h"
#include "debugger/project/save_watch.h"
#include "services/jobs/worker.h"
#include "state/solver/solver_setup.h"

#include <QSet>

namespace glowgrid {

/// The debugging of one solver: a run, another after each save, and how much the user has asked to be told.
class SolverRun : public QObject {
    Q_OBJECT
public:
    enum class Phase : std::uint8_t { Idle, Running, Judged, Broken, Cancelled };

    /// What the latest run has found.
    struct Found {
        Phase phase = Phase::Idle;
        QString activity = {};
        QStringList news = {};
        /// Only a part of it until the phase is Judged.
        debug::DebugResult result = {};
        /// A sentence, and perhaps lines that the build printed.
        QString error = {};
        std::shared_ptr<const debug::SaveWatch> watch = {};

        /// The user could say which of the numbers that it printed is an answer.
        bool offersNumbers() const { return result.kind && result.printsNumbersThatVary; }
    };

    SolverRun();

    /// Only for a setup that the user has just confirmed. `input` is for a project that holds no grid.
    void start(const SolverSetup& setup, std::optional<Grid> input);
    void runAgain();
    /// Searches for the faulty line, each time for longer. It judges again only if a file has been saved.
    void locate();
    /// Remembers where a part is printed, as for rememberedCorrections(), and runs it again.
    void correct(debug::Part part, const QString& location);
    /// A search for the line ends with its best so far.
    void cancel();
    /// Nothing runs after this until the next start().
    void end();
    void followSaves(bool follow);

    const SolverSetup& setup() const { return setup_; }
    const std::optional<Grid>& givenInput() const { return job_.input; }
    const Found& found() const { return found_; }
    /// A file has been saved since the run began.
    bool outdated() const { return outdated_; }
    bool locating() const { return locating_; }
    Worker& worker() { return worker_; }

    /// The failing part that the user is looking at, and its failure. Null if there is none.
    debug::Part part() const { return part_; }
    const debug::Failure* failure() const;
    void lookAt(debug::Part part);

    /// The hints up to the failing grid are free; each further one has to be asked for.
    bool isTold(const debug::Hint& hint) const;
    const debug::Hint* nextHint() const;
    void tellNextHint() { tell(*nextHint()); }
    void tell(const debug::Hint& hint);

signals:
    /// Anything but the activity.
    void changed();
    void working(const QString& activity);

private:
    void run(const debug::Corrections& changes = {});
    void take(const Found& found);
    void noticeSave();

    SolverSetup setup_;
    debug::DebugJob job_;
    Found found_;
    bool outdated_ = false;
    bool locating_ = false;
    std::stop_source enough_;
    debug::Part part_ = debug::Part::One;
    QSet<QString> told_;
    Worker watcher_;
    Worker worker_;
};

} // namespace glowgrid
