#pragma once

#include <QDateTime>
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
    /// The file is not as it was at the last watch() or signal.
    bool outOfDate() const { return stampOf(path_) != known_; }

signals:
    void changed();
    void vanished();

private:
    struct Stamp {
        bool exists = false;
        qint64 size = 0;
        QDateTime modified;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    static Stamp stampOf(const QString& path);
    void notice();
    void look();

    QString path_;
    Stamp known_;
    Stamp noticed_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace glowgrid
