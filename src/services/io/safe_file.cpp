#include "services/io/safe_file.h"

#include <QDir>
#include <QFileInfo>

namespace glowgrid::io {

SafeFile::SafeFile(const QString& path) : file_(path) {
    const QFileInfo target(path);
    if (path.isEmpty()) {
        fail(tr("it has no name"));
    }
    if (!target.dir().exists()) {
        fail(tr("its folder does not exist"));
    }
    // Renaming over a device or a pipe would destroy it.
    if (target.exists() && !target.isFile()) {
        fail(target.isDir() ? tr("it is a folder") : tr("it is not an ordinary file"));
    }
    if (!file_.open(QIODevice::WriteOnly)) {
        fail(file_.errorString());
    }
}

void SafeFile::write(std::string_view bytes) {
    if (file_.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size())) {
        // Of a write that stopped part-way, Qt says only "Unknown error".
        fail(qt_error_string());
    }
}

void SafeFile::commit() {
    // QSaveFile::commit() does not notice when its own last flush fails, and renames the cut-off file.
    if (!file_.flush()) {
        fail(qt_error_string());
    }
    if (!file_.commit()) {
        fail(file_.errorString());
    }
}

void SafeFile::fail(const QString& reason) {
    const QString message = tr("Cannot save %1: %2.").arg(file_.fileName(), reason);
    file_.cancelWriting();
    throw Error(QFileInfo(file_.fileName()).isFile() ? message + u' ' + tr("The old file is unchanged.")
                                                     : message);
}

} // namespace glowgrid::io
