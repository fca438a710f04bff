#pragma once

#include "glowgrid/core/control.h"

#include <QCoreApplication>
#include <QProcess>

namespace glowgrid::exporting {

/// One run of `ffmpeg`, with no shell, which outlives neither this object nor Glowgrid. Every member blocks,
/// and throws io::Error or Cancelled.
class Ffmpeg {
    Q_DECLARE_TR_FUNCTIONS(Ffmpeg)
public:
    Ffmpeg(const QStringList& arguments, const Control& control);
    ~Ffmpeg();

    /// To its standard input.
    void write(QByteArrayView bytes);
    /// Ends its input and waits for it to succeed. Returns its standard output.
    QByteArray finish();

private:
    void listen();
    [[noreturn]] void fail();

    const Control& control_;
    QProcess process_;
    QByteArray output_;
    QByteArray errors_;
};

} // namespace glowgrid::exporting
