#include "services/export/ffmpeg.h"

#include "services/io/error.h"
#include "services/platform/files.h"
#include "services/platform/tether.h"

#include <QStandardPaths>

namespace glowgrid::exporting {
namespace {

constexpr int pollMilliseconds = 50;
constexpr qsizetype mostOutputKept = 1 << 20;
constexpr qsizetype mostErrorsKept = 400;

} // namespace

Ffmpeg::Ffmpeg(const QStringList& arguments, const Control& control) : control_(control) {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        throw io::Error(
            tr("Video needs the program ffmpeg, which is not installed or not in PATH. Install it "
               "(on Debian: sudo apt install ffmpeg), or export a GIF."));
    }
    platform::tetherToThisThread(process_);
    process_.start(program, QStringList{"-hide_banner", "-nostdin", "-loglevel", "error"} + arguments);
    if (!process_.waitForStarted(-1)) {
        throw io::Error(tr("Cannot start %1: %2.").arg(program, platform::asClause(process_.errorString())));
    }
}

Ffmpeg::~Ffmpeg() {
    process_.kill();
    process_.waitForFinished(-1);
}

void Ffmpeg::write(QByteArrayView bytes) {
    process_.write(bytes.data(), bytes.size());
    while (process_.state() == QProcess::Running && process_.bytesToWrite() > 0) {
        process_.waitForBytesWritten(pollMilliseconds);
        listen();
    }
    if (process_.state() != QProcess::Running) {
        fail();
    }
}

QByteArray Ffmpeg::finish() {
    process_.closeWriteChannel();
    do {
        process_.waitForFinished(pollMilliseconds);
        listen();
    } while (process_.state() == QProcess::Running);
    if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) {
        fail();
    }
    return output_;
}

void Ffmpeg::listen() {
    control_.check();
    output_ += process_.readAllStandardOutput().left(mostOutputKept - output_.size());
    errors_ += process_.readAllStandardError().left(mostErrorsKept - errors_.size());
}

void Ffmpeg::fail() {
    listen();
    // Its first line has the cause, and the rest what followed from that.
    const QString said = QString::fromLocal8Bit(errors_).trimmed().section('\n', 0, 0);
    if (!said.isEmpty()) {
        throw io::Error(tr("ffmpeg failed: %1").arg(said));
    }
    throw io::Error(process_.exitStatus() == QProcess::NormalExit
                        ? tr("ffmpeg stopped early, with status %1.").arg(process_.exitCode())
                        : tr("ffmpeg crashed or was killed."));
}

} // namespace glowgrid::exporting
