#include "window/widgets/tasks.h"

#include "window/widgets/plain_text.h"

#include <QApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace glowgrid {
namespace {

using namespace std::chrono_literals;

// Input is held back this long, and then the dialog takes it.
constexpr auto quietTime = 250ms;

void showProgress(QWidget* parent, const QString& doing, const Worker& worker, QEventLoop& loop,
                  const std::stop_source& stop) {
    constexpr int steps = 1000;
    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(doing));
    dialog.setWindowTitle(QApplication::applicationDisplayName());
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    dialog.setMinimumWidth(360);
    dialog.setWindowModality(Qt::ApplicationModal);
    // Its own handler would hide it, and let input through, before the work has stopped.
    QObject::disconnect(&dialog, SIGNAL(canceled()), &dialog, SLOT(cancel()));
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&stop] { stop.request_stop(); });
    QObject::connect(&dialog, &QDialog::rejected, &dialog, [&stop] { stop.request_stop(); });
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (const auto fraction = worker.progress()) {
            dialog.setMaximum(steps);
            dialog.setValue(int(*fraction * steps));
        }
    });
    poll.start(50ms);
    dialog.show();
    loop.exec();
}

} // namespace

void Tasks::whenIdle(const QObject& context, const std::function<void()>& act) const {
    QTimer::singleShot(20ms, &context, [this, &context, act] {
        const bool idle = !running() && QApplication::activeModalWidget() == nullptr &&
                          QApplication::mouseButtons() == Qt::NoButton;
        idle ? act() : whenIdle(context, act);
    });
}

bool Tasks::run(const Words& words, const std::function<void(const Control&)>& work) {
    notices_.withdraw(Notice::Topic::Problem);
    const std::stop_source stop;
    bool done = false;
    QEventLoop loop;
    Worker worker;
    QObject::connect(&worker, &Worker::finished, &loop, &QEventLoop::quit);
    QObject::connect(&worker, &Worker::failed, &loop,
                     [&](const io::Error& error) { notices_.report(words.failure, error); });
    worker.start([&](const Job& job) {
        try {
            work({stop.get_token(), job.control.progress});
            done = true;
        } catch (const Cancelled&) {
            done = false;
        }
    });

    ++depth_;
    QTimer patience;
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(quietTime);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();
    if (worker.busy()) {
        QWidget* const dialog = QApplication::activeModalWidget();
        showProgress(dialog != nullptr ? dialog : notices_.window(), words.doing, worker, loop, stop);
    }
    --depth_;
    // Still busy only if the application is quitting.
    stop.request_stop();
    return !worker.busy() && done;
}

} // namespace glowgrid
