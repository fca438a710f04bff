#include "state/simulation/metronome.h"

namespace glowgrid {

Metronome::Metronome() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(std::chrono::milliseconds(16));
    connect(&timer_, &QTimer::timeout, this, &Metronome::beat);
}

void Metronome::start(double perSecond) {
    perSecond_ = perSecond;
    owed_ = 1;
    clock_.start();
    timer_.start();
}

Time Metronome::takeDue() {
    const auto whole = Time(owed_);
    owed_ -= double(whole);
    return whole;
}

void Metronome::beat() {
    // An engine that cannot keep up runs slower; it does not pile up a debt.
    const double mostOwed = std::max(1.5, perSecond_ / 10);
    owed_ = std::min(mostOwed, owed_ + perSecond_ * double(clock_.restart()) / 1000);
    if (owed_ >= 1) {
        emit due();
    }
}

} // namespace glowgrid
