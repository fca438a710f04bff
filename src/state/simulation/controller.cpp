#include "state/simulation/controller.h"

#include "state/simulation/flat_out.h"

namespace glowgrid {
namespace {

using namespace std::chrono_literals;

constexpr Time shortestAutomaticHorizon = 120;

// A job holds a snapshot, which makes the next edit copy the grid. Above this size a stroke is left to pause
// first.
constexpr std::size_t largestLiveGrid = 1U << 21U;

} // namespace

Driver& Controller::Garage::driverFor(const GridPtr& wanted) {
    if (!driver || grid != wanted) {
        driver.reset();
        grid = wanted;
        driver = puzzleOf(grid->kind()).makeDriver(*grid);
    }
    return *driver;
}

Controller::Controller(QObject* parent) : QObject(parent) {
    // Results outlive an edit by a blink, in which a small grid's new ones replace them without a flicker.
    staleTimer_.setSingleShot(true);
    staleTimer_.setInterval(40ms);
    connect(&staleTimer_, &QTimer::timeout, this, &Controller::dropStale);
    restartTimer_.setSingleShot(true);
    restartTimer_.setInterval(120ms);
    connect(&restartTimer_, &QTimer::timeout, this, &Controller::restart);
    connect(&metronome_, &Metronome::due, this, [this] {
        if (settled_) {
            position_.time += metronome_.takeDue();
            requestFrame();
        }
    });
    for (Worker* worker : {&frameWorker_, &answerWorker_}) {
        connect(worker, &Worker::failed, this, [this](const io::Error& error) {
            stopPlayback();
            emit answersChanged();
            emit failed(error);
        });
    }
}

void Controller::setDocument(Document* document, const Position& position) {
    if (document_) {
        document_->disconnect(this);
    }
    stopPlayback();
    document_ = document;
    position_ = position;
    position_.preview.reset();
    if (document_) {
        document_->show({});
        connect(document_, &Document::edited, this, &Controller::followEdit);
    }
    frameStale_ = answersStale_ = true;
    restart();
    dropStale();
}

void Controller::followEdit(const EditNote& note) {
    const Size size = document_->grid().size();
    if (note.turn) {
        position_.entry = transformed(position_.entry, note.sizeBefore, *note.turn);
    }
    if (note.reshaped || note.turn) {
        position_ = {.time = engine().firstTime(),
                     .entry = fits(position_.entry, size) ? position_.entry : Entry(),
                     .colouring = position_.colouring};
    }
    if (engine().evolves) {
        stopPlayback();
        position_.time = note.undone ? note.basisStep.value_or(0) : 0;
        position_.wave.reset();
        position_.horizon = 0;
    }
    frameStale_ = answersStale_ = true;
    settled_ = false;
    if (size.area() > largestLiveGrid) {
        frameWorker_.cancel();
        answerWorker_.cancel();
        restartTimer_.start();
    } else {
        restart();
    }
    if (note.reshaped || restartTimer_.isActive()) {
        dropStale();
    } else if (!staleTimer_.isActive()) {
        staleTimer_.start();
    }
    if (note.basisStep && !note.undone) {
        emit rebased(*note.basisStep);
    }
}

void Controller::restart() {
    restartTimer_.stop();
    waitingMoves_.clear();
    chartWanted_ = true;
    answerAwaited_ = false;
    effort_ = 0;
    visitedHorizon_ = 0;
    if (document_) {
        requestFrame();
        requestAnswers();
    } else {
        settled_ = false;
        frameWorker_.start([garage = garage_](const Job&) {
            garage->driver.reset();
            garage->grid.reset();
        });
        answerWorker_.cancel();
    }
}

void Controller::dropStale() {
    if (std::exchange(frameStale_, false)) {
        frame_.reset();
        emit frameChanged();
    }
    if (std::exchange(answersStale_, false)) {
        answers_.reset();
        emit answersChanged();
    }
}

Time Controller::horizon() const {
    const Time automatic =
        std::max({shortestAutomaticHorizon, visitedHorizon_, answers_ ? answers_->horizon : 0});
    return position_.horizon > 0 ? position_.horizon : automatic;
}

void Controller::requestFrame() {
    if (!document_) {
        return;
    }
    settled_ = false;
    if (const Time wider = horizonHolding(position_.time, horizon()); wider != horizon()) {
        (position_.horizon > 0 ? position_.horizon : visitedHorizon_) = wider;
    }
    Position wanted = position_;
    wanted.horizon = horizon();
    const bool flatOut = playing_ && speed_ == maximumSpeed && wanted.time != theEnd;
    frameWorker_.start([this, garage = garage_, grid = document_->snapshot(), wanted, flatOut,
                        chartWanted = chartWanted_](const Job& job) {
        const auto show = [&](Frame frame) {
            job.deliver(
                [this, shared = std::make_shared<const Frame>(std::move(frame))] { showFrame(shared); });
        };
        Driver& driver = garage->driverFor(grid);
        if (flatOut) {
            runFlatOut(driver, wanted, job.control, show);
            return;
        }
        Frame frame = driver.frame(wanted, job.control);
        show(frame);
        while (chartWanted && frame.chart->covered < frame.chart->last) {
            frame.chart = driver.extendChart(wanted, job.control);
            show(frame);
        }
    });
}

void Controller::requestAnswers() {
    answerWorker_.start([this, grid = document_->snapshot(), effort = effort_](const Job& job) {
        puzzleOf(grid->kind()).findResults(*grid, effort, job.control, [&](Results answers) {
            job.deliver([this, shared = std::make_shared<const Results>(std::move(answers))] {
                showAnswers(shared);
            });
        });
    });
}

void Controller::showFrame(std::shared_ptr<const Frame> frame) {
    frame_ = std::move(frame);
    frameStale_ = false;
    settled_ = true;
    standOnFrame();
    if (frame_->atEnd) {
        stopPlayback();
    }
    document_->show(frame_->stepped);
    emit frameChanged();
    makeWaitingMoves();
}

void Controller::standOnFrame() {
    // A finished beam stays finished when an edit makes it longer.
    position_.time = frame_->atEnd && !engine().evolves ? theEnd : frame_->time;
    position_.wave = frame_->wave;
}

void Controller::showAnswers(std::shared_ptr<const Results> answers) {
    const Time horizonBefore = horizon();
    answers_ = std::move(answers);
    answersStale_ = false;
    emit answersChanged();
    if (answers_->part2 && std::exchange(answerAwaited_, false) && answers_->goal) {
        goToAnswer();
    } else if (horizon() != horizonBefore) {
        requestFrame();
    }
}

void Controller::fire(Entry entry) {
    position_.entry = entry;
    position_.time = playing_ ? 0 : theEnd;
    requestFrame();
}

void Controller::preview(std::optional<Entry> entry) {
    if (std::exchange(position_.preview, entry) != entry) {
        requestFrame();
    }
}

void Controller::inspect(std::optional<Point> cell) {
    if (std::exchange(position_.inspected, cell) != cell) {
        requestFrame();
    }
}

void Controller::showFlashCounts(bool show) {
    position_.colouring = show ? "flashes" : "";
    requestFrame();
}

void Controller::go(const Position& place) {
    stopPlayback();
    waitingMoves_.clear();
    answerAwaited_ = false;
    position_.time = place.time;
    position_.wave = place.wave;
    position_.entry = place.entry;
    requestFrame();
}

void Controller::reset() {
    position_.horizon = visitedHorizon_ = 0;
    seek(0);
}

void Controller::move(Move move) {
    stopPlayback();
    waitingMoves_.push_back(move);
    makeWaitingMoves();
    if (!settled_ && !frameWorker_.busy()) {
        requestFrame();
    }
}

void Controller::makeWaitingMoves() {
    while (!waitingMoves_.empty() && (settled_ || (position_.time != theEnd && !position_.wave))) {
        position_ = moved(position_, waitingMoves_.front(), settled_ ? frame_.get() : nullptr);
        waitingMoves_.pop_front();
        requestFrame();
    }
}

void Controller::setHorizon(Time horizon) {
    constexpr Time shortest = 10;
    position_.horizon = std::min(std::max({horizon, shortest, position_.time}), latestTime);
    chartWanted_ = true;
    requestFrame();
}

void Controller::goToAnswer() {
    if (answers_ && !answersStale_ && answers_->goal) {
        go(*answers_->goal);
        return;
    }
    if (!answerWorker_.busy()) {
        effort_ += answers_ && answers_->part2 ? 1 : 0;
        restartTimer_.stop();
        requestFrame();
        requestAnswers();
        emit answersChanged();
    }
    answerAwaited_ = true;
}

void Controller::setPlaying(bool playing) {
    if (!playing) {
        stopPlayback();
    } else if (!std::exchange(playing_, true)) {
        position_.time = position_.time == theEnd ? 0 : position_.time - (position_.wave ? 1 : 0);
        position_.wave.reset();
        guard_ = {};
        playClock_.start();
        setSpeed(speed_);
    }
    requestFrame();
}

void Controller::setSpeed(double perSecond) {
    speed_ = perSecond;
    if (playing_) {
        speed_ == maximumSpeed ? metronome_.stop() : metronome_.start(speed_);
        requestFrame();
    }
    emit playbackChanged();
}

void Controller::stopPlayback() {
    metronome_.stop();
    if (std::exchange(playing_, false)) {
        emit playbackChanged();
    }
}

void Controller::holdForEdit() {
    if (engine().evolves && frame_ && !frameStale_ && (playing_ || !settled_)) {
        standOnFrame();
        go(position_);
    }
}

bool Controller::busy() const {
    return answerWorker_.busy() || restartTimer_.isActive() || (frameWorker_.busy() && !playing_);
}

std::optional<double> Controller::progress() const {
    const bool waitingForFrame = frameWorker_.busy() && !playing_ && (!settled_ || !answerWorker_.busy());
    return waitingForFrame ? frameWorker_.progress() : answerWorker_.progress();
}

void Controller::cancel() {
    stopPlayback();
    restartTimer_.stop();
    frameWorker_.cancel();
    answerWorker_.cancel();
    waitingMoves_.clear();
    chartWanted_ = answerAwaited_ = false;
    dropStale();
    if (frame_) {
        standOnFrame();
        position_.entry = frame_->entry.value_or(Entry());
        position_.horizon = frame_->chart->last;
        settled_ = true;
    }
    emit frameChanged();
    emit answersChanged();
}

bool Controller::stalled() const {
    return document_ && !(answers_ && answers_->part2) && !answerWorker_.busy() && !restartTimer_.isActive();
}

} // namespace glowgrid
