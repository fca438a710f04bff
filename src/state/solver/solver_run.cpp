#include "state/solver/solver_run.h"

#include "debugger/project/solvers.h"

namespace glowgrid {
namespace {

/// Tells all that it has found each time, as one delivery may overtake another.
void debugAndTell(const debug::DebugJob& job, const Control& control,
                  const std::function<void(const SolverRun::Found&)>& tell) {
    SolverRun::Found found{SolverRun::Phase::Running};
    found.watch = std::make_shared<debug::SaveWatch>(debug::filesToWatch(job.how, control.quiet()));
    tell(found);
    const auto working = [&](const QString& activity) {
        if (std::exchange(found.activity, activity) != activity) {
            tell(found);
        }
    };
    const auto learnt = [&](const QString& news, const debug::DebugResult& soFar) {
        found.news << news;
        found.result = soFar;
        tell(found);
    };
    found.result = debug::debugSolver(job, control, {working, learnt});
    found.phase = SolverRun::Phase::Judged;
    tell(found);
}

} // namespace

SolverRun::SolverRun() {
    connect(&worker_, &Worker::failed, this, [this](const io::Error& error) {
        take({.phase = Phase::Broken, .error = error.message(), .watch = found_.watch});
    });
}

void SolverRun::start(const SolverSetup& setup, std::optional<Grid> input) {
    setup_ = setup;
    remember(setup_);
    job_ = {.how = setup.how,
            .input = std::move(input),
            .unconfined = setup.unconfined,
            .longestRun = setup.longestRun,
            .retry = job_.retry};
    runAgain();
}

void SolverRun::runAgain() {
    correct(debug::Part::One, {});
}

void SolverRun::correct(debug::Part part, const QString& location) {
    debug::Corrections changes;
    changes.parts[part] = location;
    watcher_.cancel();
    outdated_ = false;
    locating_ = false;
    job_.locate.reset();
    job_.judged.reset();
    found_ = {Phase::Running};
    run(changes);
}

void SolverRun::locate() {
    job_.locate = job_.locate ? 4 * *job_.locate : debug::LocateJob().budget;
    const bool goesOn = !outdated_ && found_.result.verdict == debug::Verdict::Fails;
    job_.judged = goesOn ? std::make_shared<debug::DebugResult>(found_.result) : nullptr;
    outdated_ = false;
    locating_ = true;
    run();
}

void SolverRun::run(const debug::Corrections& changes) {
    enough_ = {};
    worker_.start([this, changes, enough = enough_, wanted = job_](const Job& job) mutable {
        const std::stop_callback passOn(job.control.stop, [&] { enough.request_stop(); });
        wanted.corrections = debug::rememberedCorrections(wanted.how, changes);
        try {
            debugAndTell(wanted, {enough.get_token(), job.control.progress},
                         [&](const Found& found) { job.deliver([this, found] { take(found); }); });
        } catch (const Cancelled&) {
            job.deliver([this] { take(Found(found_)); });
        }
    });
    emit changed();
}

void SolverRun::cancel() {
    if (locating_) {
        enough_.request_stop();
        return;
    }
    worker_.cancel();
    if (found_.phase == Phase::Running) {
        take({.phase = Phase::Cancelled, .watch = found_.watch});
    }
}

void SolverRun::end() {
    worker_.cancel();
    watcher_.cancel();
    job_ = {};
    locating_ = false;
    found_ = {};
    told_.clear();
    emit changed();
}

void SolverRun::followSaves(bool follow) {
    setup_.followsSaves = follow;
    remember(setup_);
    if (follow && outdated_) {
        runAgain();
    }
}

void SolverRun::take(const Found& found) {
    emit working(found.activity);
    if (locating_ && found.phase == Phase::Running) {
        return;
    }
    const bool located = std::exchange(locating_, false);
    const Found before = std::exchange(found_, found);
    if (found.watch != before.watch) {
        watcher_.start([this, watch = found.watch](const Job& job) {
            if (watch->wait(job.control.stop)) {
                job.deliver([this] { noticeSave(); });
            }
        });
    }
    if (found.phase == Phase::Judged && found.result.verdict != debug::Verdict::Unreached) {
        job_.retry = found.result.retry;
        if (!located || !found.result.parts[part_].failure) {
            part_ = found.result.parts[debug::Part::One].failure ? debug::Part::One : debug::Part::Two;
        }
    }
    if (located || found.phase != before.phase || found.news != before.news) {
        emit changed();
    }
}

void SolverRun::noticeSave() {
    outdated_ = true;
    setup_.followsSaves ? runAgain() : emit changed();
}

const debug::Failure* SolverRun::failure() const {
    const std::optional<debug::Failure>& failure = found_.result.parts[part_].failure;
    return found_.phase == Phase::Judged && failure ? &*failure : nullptr;
}

void SolverRun::lookAt(debug::Part part) {
    part_ = part;
    emit changed();
}

bool SolverRun::isTold(const debug::Hint& hint) const {
    return hint.stage <= debug::Stage::SmallGrid || told_.contains(hint.text);
}

const debug::Hint* SolverRun::nextHint() const {
    const std::vector<debug::Hint>& hints = found_.result.parts[part_].hints;
    const auto next = std::ranges::find_if(hints, [this](const debug::Hint& hint) { return !isTold(hint); });
    return next == hints.end() ? nullptr : &*next;
}

void SolverRun::tell(const debug::Hint& hint) {
    told_ << hint.text;
    emit changed();
}

} // namespace glowgrid
