#pragma once

#include "glowgrid/core/control.h"
#include "services/io/error.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace glowgrid {

/// What running work knows of its Worker.
struct Job {
    Control control;
    /// Runs the argument on the Worker's own thread, unless a newer job or delivery overtakes it.
    std::function<void(std::function<void()>)> deliver;
};

/// Runs numbered jobs off the GUI thread, one at a time. A newer job cancels the older, whose results are
/// then dropped. It holds a thread only while it has work.
class Worker : public QObject {
    Q_OBJECT
public:
    using Work = std::function<void(const Job&)>;

    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    void start(Work work);
    void cancel();
    /// Also waits until the running job has noticed.
    void cancelAndWait();

    bool busy() const { return busy_; }
    /// From 0 to 1, or nothing if the job has not said.
    std::optional<double> progress() const;

signals:
    /// The newest job has ended by itself, with or without failed() just before.
    void finished();
    void failed(const glowgrid::io::Error& error);

private:
    using JobNumber = std::uint64_t;
    struct Mail {
        std::function<void()> delivery;
        std::optional<io::Error> error;
        bool finished = false;
    };

    void replaceJob(Work work);
    void serve();
    void run(const Work& work, JobNumber number, const std::stop_token& stop);
    void post(JobNumber number, const std::function<void(Mail&)>& write);
    void readMail();

    bool busy_ = false;
    std::atomic<double> progress_ = -1;

    std::mutex mutex_;
    std::condition_variable idle_;
    bool serving_ = false;
    JobNumber newest_ = 0;
    Work waiting_;
    std::stop_source stop_;
    std::optional<Mail> mail_;
};

} // namespace glowgrid
