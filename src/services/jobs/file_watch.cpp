#include "services/jobs/file_watch.h"

#include <QFileInfo>

namespace glowgrid {
namespace {

QString nearestFolder(const QString& path) {
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && !folder.isRoot()) {
        folder.setFile(folder.absolutePath());
    }
    return folder.filePath();
}

} // namespace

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
    // A watch on the file ends when a rename replaces it, and one on its folder when that is deleted. The
    // nearest folder that is still there tells when the way to the file is made again.
    for (QString watched; !path.isEmpty() && watched != nearestFolder(path);) {
        watched = nearestFolder(path);
        watcher_.addPaths({path, watched});
    }
    known_ = io::FileStamp::of(path);
}

void FileWatch::notice() {
    // Not restarted, or a busy folder would put the news off for ever.
    if (!settling_.isActive()) {
        noticed_ = io::FileStamp::of(path_);
        settling_.start();
    }
}

void FileWatch::look() {
    if (io::FileStamp::of(path_) != noticed_) {
        notice();
        return;
    }
    const io::FileStamp before = known_;
    watch(path_);
    if (known_ != before) {
        known_.exists() ? emit changed() : emit vanished();
    }
}

} // namespace glowgrid
