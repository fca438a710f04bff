#pragma once

#include "services/jobs/worker.h"
#include "state/document/document.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace glowgrid {

/// A recovery file's name and the lock that keeps other running copies away from it.
class RecoveryFile {
    Q_DECLARE_TR_FUNCTIONS(RecoveryFile)
public:
    struct Work {
        Grid grid;
        Source source;
    };

    static QString folder();
    static std::shared_ptr<RecoveryFile> create();
    /// The files of copies that are no longer running, oldest first. They are locked until released.
    static std::vector<std::shared_ptr<RecoveryFile>> claimAbandoned();

    explicit RecoveryFile(const QString& path);

    /// Both throw io::Error.
    Work read() const;
    void write(const Grid& grid, const Source& source, const Control& control);
    /// The document's name, without reading its grid.
    QString name() const;
    QDateTime written() const;
    void remove() const;

private:
    QString path_;
    QLockFile lock_;
};

/// Keeps a document's unsaved work in a recovery file for as long as there is any.
class Autosave : public QObject {
    Q_OBJECT
public:
    Autosave(Document& document, std::shared_ptr<RecoveryFile> file);
    /// Leaves the file, as a crash would.
    ~Autosave() override = default;

    /// For a document that the user has chosen to close.
    void discard();

signals:
    void failed(const glowgrid::io::Error& error);

private:
    void schedule();
    void save();

    Document& document_;
    std::shared_ptr<RecoveryFile> file_;
    QTimer timer_;
    std::optional<Worker> worker_;
};

} // namespace glowgrid
