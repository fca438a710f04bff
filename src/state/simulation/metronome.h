#pragma once

#include "services/puzzle/frame.h"

#include <QElapsedTimer>
#include <QTimer>

namespace glowgrid {

/// Counts the ticks or steps that playback owes.
class Metronome : public QObject {
    Q_OBJECT
public:
    Metronome();

    /// One is owed at once, so that Play is seen to work.
    void start(double perSecond);
    void stop() { timer_.stop(); }
    Time takeDue();

signals:
    void due();

private:
    void beat();

    double perSecond_ = 0;
    double owed_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace glowgrid
