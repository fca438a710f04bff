#include "state/simulation/result_search.h"

namespace glowgrid {

ResultSearch::ResultSearch() {
    connect(&worker_, &Worker::failed, this, [this](const io::Error& error) {
        interrupt(State::Stopped);
        emit failed(error);
    });
}

void ResultSearch::outdate() {
    worker_.cancel();
    outdated_ = results();
    results_.reset();
    state_ = State::Due;
    effort_ = 0;
}

void ResultSearch::dropOutdated() {
    if (std::exchange(outdated_, {})) {
        emit changed();
    }
}

void ResultSearch::startIfDue(const GridPtr& grid) {
    if (state_ == State::Due) {
        start(grid);
    }
}

void ResultSearch::reachGoal(const GridPtr& grid) {
    if (results_ && results_->goal) {
        emit reached(*results_->goal);
        return;
    }
    if (!searching()) {
        effort_ += state_ == State::Done ? 1 : 0;
        start(grid);
    }
    state_ = State::Awaited;
    emit changed();
}

void ResultSearch::forgetGoal() {
    state_ = searching() ? State::Searching : state_;
}

void ResultSearch::interrupt(State then) {
    if (searching() || state_ == State::Due) {
        worker_.cancel();
        state_ = results_ && results_->part2 ? State::Done : then;
        emit changed();
    }
}

void ResultSearch::start(const GridPtr& grid) {
    state_ = State::Searching;
    worker_.start([this, grid, effort = effort_](const Job& job) {
        puzzleOf(*grid).findResults(*grid, effort, job.control, [&](Results results) {
            job.deliver(
                [this, shared = std::make_shared<const Results>(std::move(results))] { take(shared); });
        });
    });
}

void ResultSearch::take(std::shared_ptr<const Results> results) {
    results_ = std::move(results);
    outdated_.reset();
    const bool arrived = results_->part2 && std::exchange(state_, State::Done) == State::Awaited;
    emit changed();
    if (arrived && results_->goal) {
        emit reached(*results_->goal);
    }
}

} // namespace glowgrid
