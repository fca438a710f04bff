#include "services/jobs/worker.h"

#include "services/platform/priority.h"

#include <QThreadPool>

#include <utility>

namespace glowgrid {
namespace {

/// Never freed, so that a sudden exit does not wait for long work.
QThreadPool& workerThreads() {
    static QThreadPool& pool = []() -> QThreadPool& {
        auto* threads = new QThreadPool;
        // No job may have to wait for another worker's.
        threads->setMaxThreadCount(1024);
        threads->setExpiryTimeout(1000);
        return *threads;
    }();
    return pool;
}

} // namespace

Worker::Worker(QObject* parent) : QObject(parent) {}

Worker::~Worker() {
    cancelAndWait();
}

void Worker::start(Work work) {
    replaceJob(std::move(work));
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(serving_, true)) {
        workerThreads().start([this] { serve(); });
    }
}

void Worker::cancelAndWait() {
    cancel();
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return !serving_; });
}

void Worker::cancel() {
    replaceJob({});
}

std::optional<double> Worker::progress() const {
    const double fraction = progress_;
    return fraction < 0 ? std::nullopt : std::optional(fraction);
}

void Worker::replaceJob(Work work) {
    busy_ = bool(work);
    const std::scoped_lock lock(mutex_);
    ++newest_;
    std::exchange(stop_, {}).request_stop();
    waiting_ = std::move(work);
    mail_.reset();
}

void Worker::serve() {
    platform::giveWayToTheGui();
    std::unique_lock lock(mutex_);
    while (waiting_) {
        Work work = std::exchange(waiting_, {});
        const JobNumber number = newest_;
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        run(work, number, stop);
        work = {}; // What it captured may be large: free it outside the lock.
        lock.lock();
    }
    serving_ = false;
    idle_.notify_all();
}

void Worker::run(const Work& work, JobNumber number, const std::stop_token& stop) {
    progress_ = -1;
    const Job job{{stop, [this](double fraction) { progress_.store(fraction, std::memory_order_relaxed); }},
                  [&](std::function<void()> delivery) {
                      post(number, [&](Mail& mail) { std::swap(mail.delivery, delivery); });
                  }};
    std::optional<io::Error> error;
    try {
        work(job);
    } catch (const Cancelled&) {
        return;
    } catch (const io::Error& known) {
        error = known;
    } catch (const std::bad_alloc&) {
        error.emplace(
            tr("There is not enough memory for this. Close other grids or programs and try again."));
    } catch (const std::exception& other) {
        error.emplace(QString::fromUtf8(other.what()));
    }
    post(number, [&](Mail& mail) {
        mail.error = error;
        mail.finished = true;
    });
}

void Worker::post(JobNumber number, const std::function<void(Mail&)>& write) {
    const std::scoped_lock lock(mutex_);
    if (number != newest_) {
        return;
    }
    if (!mail_) {
        mail_ = Mail();
        QMetaObject::invokeMethod(this, &Worker::readMail, Qt::QueuedConnection);
    }
    write(*mail_);
}

void Worker::readMail() {
    std::unique_lock lock(mutex_);
    const std::optional<Mail> mail = std::exchange(mail_, {});
    const JobNumber number = newest_;
    lock.unlock();
    if (!mail) {
        return;
    }
    busy_ = !mail->finished;
    if (mail->delivery) {
        mail->delivery();
    }
    if (mail->error && number == newest_) {
        emit failed(*mail->error);
    }
    if (mail->finished && number == newest_) {
        emit finished();
    }
}

} // namespace glowgrid
