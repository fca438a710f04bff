#pragma once

#include "services/jobs/worker.h"
#include "services/puzzle/puzzle.h"

namespace glowgrid {

/// Finds the answers to both parts, on a worker of its own so that scrubbing never waits for part 2.
class ResultSearch : public QObject {
    Q_OBJECT
public:
    enum class State : std::uint8_t {
        /// To be started when the grid is next on show.
        Due,
        Searching,
        /// Searching, and the user wants to be taken to the answer.
        Awaited,
        Done,
        /// By the user, or by a failure.
        Stopped
    };

    ResultSearch();

    State state() const { return state_; }
    bool searching() const { return state_ == State::Searching || state_ == State::Awaited; }
    std::optional<double> progress() const { return worker_.progress(); }
    /// Null until known. After outdate() the old ones linger until they are replaced or dropped.
    const std::shared_ptr<const Results>& results() const { return results_ ? results_ : outdated_; }

    /// The grid has changed.
    void outdate();
    void dropOutdated();
    void startIfDue(const GridPtr& grid);
    /// Ends in reached(), at once or after a search, which goes further than the last if that was undecided.
    void reachGoal(const GridPtr& grid);
    void forgetGoal();
    /// Leaves an unfinished search in the state `then`.
    void interrupt(State then);

signals:
    void changed();
    void reached(const glowgrid::Position& goal);
    void failed(const glowgrid::io::Error& error);

private:
    void start(const GridPtr& grid);
    void take(std::shared_ptr<const Results> results);

    State state_ = State::Due;
    int effort_ = 0;
    std::shared_ptr<const Results> results_;
    std::shared_ptr<const Results> outdated_;
    Worker worker_;
};

} // namespace glowgrid
