#include "state/document/recovery.h"

#include "state/document/grid_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace glowgrid {
namespace {

constexpr int recoveryVersion = 1;

QJsonObject readHeader(QFile& file) {
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine()).object() : QJsonObject();
}

} // namespace

QString RecoveryFile::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/glowgrid/recovery";
}

std::shared_ptr<RecoveryFile> RecoveryFile::create() {
    const QString name = QUuid::createUuid().toString(QUuid::WithoutBraces);
    return std::make_shared<RecoveryFile>(folder() + '/' + name + ".recovery");
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claimAbandoned() {
    std::vector<std::shared_ptr<RecoveryFile>> files;
    for (const QFileInfo& info :
         QDir(folder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto file = std::make_shared<RecoveryFile>(info.filePath());
        if (file->lock_.tryLock() && QFile::exists(file->path_)) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {
    // A lock is stale when its process has gone, never through age.
    lock_.setStaleLockTime(0);
}

RecoveryFile::Work RecoveryFile::read() const {
    QFile file(path_);
    const QJsonObject header = readHeader(file);
    if (header["version"].toInt() > recoveryVersion) {
        throw io::Error(tr("%1 was written by a newer Glowgrid, so it has been left alone.").arg(path_));
    }
    try {
        const QByteArray text = file.readAll();
        return {Grid::fromText({text.constData(), std::size_t(text.size())}),
                {header["name"].toString(), header["path"].toString(), header["has_other_content"].toBool()}};
    } catch (const std::invalid_argument&) {
        throw io::Error(
            tr("%1 is damaged. It is plain text, so a text editor may save part of it.").arg(path_));
    }
}

void RecoveryFile::write(const Grid& grid, const Source& source, const Control& control) {
    if (!QDir().mkpath(folder()) || !(lock_.isLocked() || lock_.tryLock())) {
        throw io::Error(tr("Cannot write in %1.").arg(folder()));
    }
    const QJsonObject header{{"version", recoveryVersion},
                             {"name", source.name},
                             {"path", source.path},
                             {"has_other_content", source.hasOtherContent}};
    io::SafeFile file(path_);
    file.write(QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + '\n');
    writeRows(file, grid, control);
    file.commit();
}

QString RecoveryFile::name() const {
    QFile file(path_);
    return readHeader(file)["name"].toString(QFileInfo(path_).fileName());
}

QDateTime RecoveryFile::written() const {
    return QFileInfo(path_).lastModified();
}

void RecoveryFile::remove() const {
    QFile::remove(path_);
}

Autosave::Autosave(Document& document, std::shared_ptr<RecoveryFile> file)
    : document_(document), file_(std::move(file)), worker_(std::in_place) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::seconds(1));
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    connect(&document, &Document::edited, this, &Autosave::schedule);
    connect(&document, &Document::statusChanged, this, &Autosave::schedule);
    connect(&*worker_, &Worker::failed, this, &Autosave::failed);
    schedule();
}

void Autosave::discard() {
    document_.disconnect(this);
    timer_.stop();
    worker_.reset();
    file_->remove();
}

void Autosave::schedule() {
    // Not restarted, so that constant drawing is saved too.
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void Autosave::save() {
    if (worker_->busy()) {
        schedule();
    } else if (document_.modified()) {
        worker_->start([file = file_, grid = document_.snapshot(), source = document_.source()](
                           const Job& job) { file->write(*grid, source, job.control); });
    } else {
        worker_->start([file = file_](const Job&) { file->remove(); });
    }
}

} // namespace glowgrid
