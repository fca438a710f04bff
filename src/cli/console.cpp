#include "cli/console.h"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <thread>

namespace glowgrid::cli {
namespace {

std::stop_source interruption;
std::atomic<int> caughtSignal = 0;
sem_t signalArrived;

void onSignal(int number) {
    caughtSignal = number;
    sem_post(&signalArrived); // NOLINT(bugprone-signal-handler): POSIX lists it as safe here.
}

} // namespace

QString tr(const char* text) {
    return QCoreApplication::translate("glowgrid::cli", text);
}

Console::Console() : terminal_(isatty(STDERR_FILENO) != 0), activity_(tr("Working")) {
    sinceShown_.start();
    // A file over the size limit is then an error to report and clear away, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

io::Text Console::readText(const QString& path) {
    // Progress would run into what someone types.
    return path == "-" ? io::Text::fromStandardInput() : io::Text::fromFile(path, control());
}

Control Console::control() {
    Control control{interruption.get_token()};
    if (terminal_) {
        control.progress = std::bind_front(&Console::showProgress, this);
    }
    return control;
}

void Console::catchInterrupts() {
    // A handler may not touch a stop source, so it wakes a thread that does.
    sem_init(&signalArrived, 0, 0);
    std::thread([source = interruption]() mutable {
        while (sem_wait(&signalArrived) != 0) {
        }
        source.request_stop();
    }).detach();
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(number, onSignal) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

void Console::passOnInterrupt() {
    clearProgress();
    if (caughtSignal != 0) {
        std::signal(caughtSignal, SIG_DFL);
        std::raise(caughtSignal);
    }
}

void Console::print(std::string_view result) {
    clearProgress();
    if (std::fwrite(result.data(), 1, result.size(), stdout) != result.size() || std::fflush(stdout) != 0) {
        throw io::Error(tr("Cannot write the result: %1.").arg(QString::fromLocal8Bit(std::strerror(errno))));
    }
}

void Console::tell(const QString& message) {
    clearProgress();
    std::fprintf(stderr, "glowgrid-cli: %s\n", qUtf8Printable(message));
}

void Console::tell(const io::Error& error) {
    tell(error.place() ? error.message() + u'\n' + error.markedLine() : error.message());
}

void Console::showProgress(double done) {
    if (sinceShown_.hasExpired(progressShown_ ? 100 : 500)) {
        sinceShown_.start();
        progressShown_ = true;
        std::fprintf(stderr, "\r%s (%d%%)\x1b[K", qUtf8Printable(activity_), int(100 * done));
    }
}

void Console::clearProgress() {
    if (progressShown_) {
        progressShown_ = false;
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace glowgrid::cli
