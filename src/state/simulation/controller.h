#pragma once

#include "services/jobs/worker.h"
#include "services/puzzle/puzzle.h"
#include "services/render/flash_guard.h"
#include "state/document/document.h"
#include "state/simulation/metronome.h"
#include "state/simulation/move.h"

#include <QPointer>

#include <deque>

namespace glowgrid {

inline constexpr double maximumSpeed = std::numeric_limits<double>::infinity();

/// Runs a document's simulation off the GUI thread. Frames and answers have a worker each, so that
/// scrubbing never waits for part 2.
class Controller : public QObject {
    Q_OBJECT
public:
    explicit Controller(QObject* parent = nullptr);

    Document* document() const { return document_; }
    void setDocument(Document* document, const Position& position);

    const Position& position() const { return position_; }
    /// Both are null until they are known for the grid as it is.
    const std::shared_ptr<const Frame>& frame() const { return frame_; }
    const std::shared_ptr<const Results>& answers() const { return answers_; }
    /// frame() is the one for position().
    bool settled() const { return settled_; }
    /// Flashes should be drawn in their softened style.
    bool softened() const { return softening_ && playing_ && guard_.tripped(); }

    void fire(Entry entry);
    void preview(std::optional<Entry> entry);
    void inspect(std::optional<Point> cell);
    void showFlashCounts(bool show);
    /// Takes the time, the wave and the entry.
    void go(const Position& place);
    void seek(Time time) { go({.time = time, .entry = position_.entry}); }
    /// Back to time 0, and to the timeline's usual length.
    void reset();
    void move(Move move);
    void setHorizon(Time horizon);
    /// Goes to where part 2 happens, searching further first if need be.
    void goToAnswer();

    bool playing() const { return playing_; }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double perSecond);
    bool softening() const { return softening_; }
    void setSoftening(bool softening) { softening_ = softening; }
    /// Stops the grid that edits start from changing under the user's hand.
    void holdForEdit();

    /// Work is under way that the user is waiting for.
    bool busy() const;
    std::optional<double> progress() const;
    /// Stops all work and stays with what is shown.
    void cancel();
    /// Results are missing and nothing is looking for them, after cancel() or a failure.
    bool stalled() const;

signals:
    void frameChanged();
    void answersChanged();
    void playbackChanged();
    /// An edit has made this step the document's grid.
    void rebased(glowgrid::Time step);
    void failed(const glowgrid::io::Error& error);

private:
    /// Touched by the frame worker alone, so that a big driver is built and freed there.
    struct Garage {
        GridPtr grid;
        std::unique_ptr<Driver> driver;

        Driver& driverFor(const GridPtr& wanted);
    };

    const Puzzle& engine() const { return puzzleOf(document_->grid().kind()); }
    Time horizon() const;
    void followEdit(const EditNote& note);
    void restart();
    void dropStale();
    void requestFrame();
    void requestAnswers();
    void showFrame(std::shared_ptr<const Frame> frame);
    void showAnswers(std::shared_ptr<const Results> answers);
    void makeWaitingMoves();
    void stopPlayback();
    void standOnFrame();

    QPointer<Document> document_;
    Position position_;
    std::shared_ptr<const Frame> frame_;
    std::shared_ptr<const Results> answers_;
    bool settled_ = false;
    bool frameStale_ = false;
    bool answersStale_ = false;
    bool chartWanted_ = true;
    bool answerAwaited_ = false;
    int effort_ = 0;
    /// Holds the furthest time visited, so that scrubbing back does not shrink the timeline.
    Time visitedHorizon_ = 0;
    std::deque<Move> waitingMoves_;

    bool playing_ = false;
    double speed_ = 1;
    bool softening_ = true;
    render::FlashGuard guard_;
    QElapsedTimer playClock_;
    Metronome metronome_;
    QTimer staleTimer_;
    QTimer restartTimer_;

    std::shared_ptr<Garage> garage_ = std::make_shared<Garage>();
    Worker frameWorker_;
    Worker answerWorker_;
};

} // namespace glowgrid
