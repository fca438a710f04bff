#include "state/document/file_watch.h"

#include <QFileInfo>

namespace glowgrid {

FileWatch::FileWatch(QObject* parent) : QObject(parent) {
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(150));
    connect(&settling_, &QTimer::timeout, this, &FileWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::notice);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::notice);
}

void FileWatch::watch(const QString& path) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    path_ = path;
    known_ = stampOf(path);
    // A watch on the file ends when a rename replaces it; the one on its folder does not.
    if (!path.isEmpty()) {
        watcher_.addPaths({path, QFileInfo(path).absolutePath()});
    }
}

FileWatch::Stamp FileWatch::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.exists(), file.size(), file.lastModified()};
}

void FileWatch::notice() {
    // Not restarted, or a busy folder would put the news off for ever.
    if (!settling_.isActive()) {
        noticed_ = stampOf(path_);
        settling_.start();
    }
}

void FileWatch::look() {
    if (stampOf(path_) != noticed_) {
        notice();
        return;
    }
    const Stamp before = known_;
    watch(path_);
    if (known_ != before) {
        known_.exists ? emit changed() : emit vanished();
    }
}

} // namespace glowgrid
