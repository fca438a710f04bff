#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace glowgrid::io {

/// Tells one version of a file from another.
struct FileStamp {
    /// Negative if there is no such file.
    qint64 size = -1;
    /// Milliseconds since 1970.
    qint64 modified = 0;

    static FileStamp of(const QString& path) {
        const QFileInfo file(path);
        return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp();
    }
    bool exists() const { return size >= 0; }
    friend bool operator==(FileStamp, FileStamp) = default;
};

} // namespace glowgrid::io
