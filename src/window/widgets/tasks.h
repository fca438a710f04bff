#pragma once

#include "services/jobs/worker.h"
#include "window/widgets/notices.h"

namespace glowgrid {

/// Work whose result the user must have before going on, such as opening or saving. It runs on a worker
/// while the window keeps painting; if it lasts, a dialog shows its progress and offers Cancel.
class Tasks {
public:
    struct Words {
        QString doing;
        /// Starts the notice if it throws.
        QString failure;
    };

    explicit Tasks(Notices& notices) : notices_(notices) {}

    /// False if it was cancelled or failed.
    bool run(const Words& words, const std::function<void(const Control&)>& work);

    template <typename Work>
    auto get(const Words& words, Work work) {
        std::optional<std::invoke_result_t<Work, const Control&>> result;
        run(words, [&](const Control& control) { result.emplace(work(control)); });
        return result;
    }

    /// Runs `act` from the event loop once no task, question or drag is under way, unless `context` has gone.
    /// For what arrives unasked and would change the documents under them.
    void whenIdle(const QObject& context, const std::function<void()>& act) const;

    bool running() const { return depth_ > 0; }
    Notices& notices() const { return notices_; }

private:
    Notices& notices_;
    int depth_ = 0;
};

} // namespace glowgrid
