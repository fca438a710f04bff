#pragma once

#include "services/io/file_stamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace glowgrid {

/// Tells when a file is rewritten, replaced by a rename, removed or brought back, once it has settled.
class FileWatch : public QObject {
    Q_OBJECT
public:
    explicit FileWatch(QObject* parent = nullptr);

    /// Takes the file as it is now for known. An empty path ends the watch.
    void watch(const QString& path);
    const QString& path() const { return path_; }

signals:
    void changed();
    void vanished();

private:
    void notice();
    void look();

    QString path_;
    io::FileStamp known_;
    io::FileStamp noticed_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace glowgrid
