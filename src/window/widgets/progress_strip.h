#pragma once

#include "services/jobs/worker.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace glowgrid {

/// Progress and Cancel for work in the background. It shows itself only once that work has lasted a moment.
class ProgressStrip : public QWidget {
    Q_OBJECT
public:
    struct Work {
        std::function<bool()> busy;
        std::function<std::optional<double>()> progress;
        std::function<void()> cancel;
    };

    explicit ProgressStrip(QWidget* parent = nullptr);

    void watch(Work work);
    /// Esc cancels too, while the strip is in sight.
    void watch(Worker& worker);
    void showNow();
    /// Goes above the bar.
    void setText(const QString& text);

signals:
    void cancelled();

private:
    void poll();

    Work work_;
    bool wasBusy_ = false;
    QLabel* text_;
    QProgressBar* bar_;
    QToolButton* cancel_;
    QTimer timer_;
};

} // namespace glowgrid
