#pragma once

#include "glowgrid/core/grid.h"
#include "services/io/error.h"
#include "services/io/text.h"

#include <QElapsedTimer>

namespace glowgrid::cli {

QString tr(const char* text);
/// With what would steer a terminal, or is not UTF-8, spelled out as `\x1b`.
QString printable(const QString& text);

/// The standard streams, and Ctrl+C.
class Console {
public:
    Console();

    /// `-` is standard input.
    io::Text readText(const QString& path);

    /// Shows progress, on a terminal only and once the work has taken a moment.
    Control control();
    /// Like control(). If the work looks set to take minutes or more, it also says `sentence` once, terminal
    /// or not, with the time for its %1.
    Control forecasting(const QString& sentence);
    void setActivity(const QString& activity) { activity_ = activity; }
    /// From here on Ctrl+C cancels control(), for work that has files or processes to clear away.
    static void catchInterrupts();
    /// Dies of the signal that was caught, if any, so that a calling script stops too.
    void passOnInterrupt();

    /// Throws io::Error if standard output does not take it all.
    void print(std::string_view result);
    void tell(const QString& message);
    void tell(const io::Error& error);

private:
    void showProgress(double done);
    void clearProgress();

    bool terminal_;
    bool progressShown_ = false;
    QString activity_;
    QElapsedTimer sinceShown_;
};

inline QString inputName(const QString& path) {
    return path == "-" ? tr("standard input") : path;
}

/// Runs `read`, and puts the name of the file in front of an error that has a place in it.
template <typename Read>
auto namingFile(const QString& path, Read read) {
    try {
        return read();
    } catch (const io::Error& error) {
        throw error.place() ? io::Error(inputName(path) + ": " + error.message(), error.place()) : error;
    }
}

} // namespace glowgrid::cli
