#include "services/io/safe_file.h"

#include "services/platform/files.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

namespace glowgrid::io {
namespace {

/// Copies the bytes from `begin` to `end` to the same place in `to`, and waits until they are on the disk.
bool copyRange(QFile& from, QFile& to, qint64 begin, qint64 end) {
    constexpr qint64 chunk = 1 << 20;
    bool copied = from.seek(begin) && to.seek(begin);
    while (copied && from.pos() < end) {
        const QByteArray bytes = from.read(std::min(chunk, end - from.pos()));
        copied = !bytes.isEmpty() && to.write(bytes) == bytes.size();
    }
    return copied && platform::syncToDisk(to);
}

} // namespace

SafeFile::SafeFile(const QString& path) : name_(path) {
    if (path.isEmpty()) {
        fail(tr("it has no name"));
    }
    // QSaveFile would resolve a relative link against the path as written.
    const platform::Destination destination = platform::destinationOf(path);
    if (destination.descriptor) {
        auto stream = std::make_unique<QFile>();
        if (!stream->open(*destination.descriptor, QIODevice::WriteOnly)) {
            fail(stream->errorString());
        }
        file_ = std::move(stream);
        return;
    }
    if (!QStringView(destination.path).isValidUtf16()) {
        fail(tr("its name is not UTF-8"));
    }
    const QFileInfo target(destination.path);
    if (!target.dir().exists()) {
        fail(tr("its folder does not exist"));
    }
    // Renaming over a device or a pipe would destroy it.
    if (target.isSymLink() || (target.exists() && !target.isFile())) {
        fail(target.isDir() ? tr("it is a folder") : tr("it is not an ordinary file"));
    }
    target_ = destination.path;
    if (destination.hasOtherNames) {
        file_ = std::make_unique<QTemporaryFile>(target_ + ".XXXXXX");
    } else {
        file_ = std::make_unique<QSaveFile>(target_);
    }
    if (!file_->open(destination.hasOtherNames ? QIODevice::ReadWrite : QIODevice::WriteOnly)) {
        fail(file_->errorString());
    }
}

void SafeFile::write(std::string_view bytes) {
    if (file_->write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size())) {
        // Of a write that stopped part-way, Qt says only "Unknown error".
        fail(qt_error_string());
    }
}

void SafeFile::commit() {
    // QSaveFile::commit() does not notice when its own last flush fails, and renames the cut-off file.
    if (!file_->flush()) {
        fail(qt_error_string());
    }
    if (auto* replacement = qobject_cast<QSaveFile*>(file_.get())) {
        if (!replacement->commit()) {
            fail(file_->errorString());
        }
    } else if (!target_.isEmpty()) {
        copyOverTarget();
    }
}

void SafeFile::copyOverTarget() {
    auto& whole = static_cast<QTemporaryFile&>(*file_);
    QFile target(target_);
    if (!platform::syncToDisk(whole) || !target.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        fail(qt_error_string());
    }
    // What lies past the old end goes first. Only that part needs room on the disk, and it can be taken back.
    const qint64 overlap = std::min(target.size(), whole.size());
    if (!copyRange(whole, target, overlap, whole.size())) {
        const QString reason = qt_error_string();
        if (whole.size() == overlap || target.resize(overlap)) {
            fail(reason);
        }
    } else if (copyRange(whole, target, 0, overlap) && target.resize(whole.size())) {
        return;
    }
    whole.setAutoRemove(false);
    throw Error(tr("Cannot save %1: %2. It may be damaged; the new content is whole in %3.")
                    .arg(name_, platform::asClause(qt_error_string()), whole.fileName()));
}

void SafeFile::fail(const QString& reason) {
    const QString message = tr("Cannot save %1: %2.").arg(name_, platform::asClause(reason));
    if (auto* replacement = qobject_cast<QSaveFile*>(file_.get())) {
        replacement->cancelWriting();
    }
    throw Error(QFileInfo(target_).isFile() ? message + u' ' + tr("The old file is unchanged.") : message);
}

} // namespace glowgrid::io
