#include "debugger/runner/scratch.h"

#include "services/io/error.h"
#include "services/platform/files.h"
#include "services/puzzle/debug_words.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>

namespace glowgrid::debug {
namespace {

/// Below an overlay's base, for changes to installed packages, where its own path is a link to the original.
constexpr QStringView besideLinks = u"/.linked";

/// An absolute path as it follows an overlay's base. The drive C: of Windows becomes the folder C$.
QString belowBase(QString path) {
    static const QRegularExpression drive("^([A-Za-z]):");
    return path.replace(drive, "/\\1$");
}

QString aboveBase(QString path) {
    static const QRegularExpression drive(R"(^/([A-Za-z])\$(?=/|$))");
    return path.replace(drive, "\\1:");
}

[[noreturn]] void failToWrite(const QString& path, const QString& reason) {
    throw io::Error(tr("Cannot write %1 in the scratch copy: %2.").arg(path, platform::asClause(reason)));
}

void setModified(const QString& path, const QDateTime& time) {
    if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        file.setFileTime(time, QFileDevice::FileModificationTime);
    }
}

/// Also where a tool has made its folders read-only, as Go does.
void removeFolder(const QString& path) {
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const QFileInfo& inner :
         QDir(path).entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (inner.isSymLink() || inner.isJunction()) {
            // MinGW's remove_all() knows no links, and would empty the folder that one leads to.
            QDir().rmdir(inner.filePath());
        } else {
            removeFolder(inner.filePath());
        }
    }
    std::error_code ignored;
    std::filesystem::remove_all(QFileInfo(path).filesystemFilePath(), ignored);
}

} // namespace

ScratchFolder::ScratchFolder()
    : folder_(QDir::temp().absoluteFilePath(scratchPrefix + QString("XXXXXX"))),
      lock_(folder_.path() + "/lock"), path_(QDir(folder_.path()).canonicalPath() + "/w") {
    if (!folder_.isValid() || !lock_.tryLock() || !QDir().mkdir(path_)) {
        throw io::Error(tr("Cannot make a scratch folder in %1.").arg(QDir::tempPath()));
    }
    for (const QFileInfo& other :
         QDir::temp().entryInfoList({scratchPrefix + QString("??????")}, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile lock(other.filePath() + "/lock");
        lock.setStaleLockTime(0);
        if (other.ownerId() == QFileInfo(path_).ownerId() && QFileInfo::exists(lock.fileName()) &&
            lock.tryLock()) {
            removeFolder(other.filePath() + "/w");
            lock.unlock();
            removeFolder(other.filePath());
        }
    }
}

ScratchFolder::~ScratchFolder() {
    removeFolder(path_);
}

Overlay::Overlay(const Project& project, QString base, const Control& control)
    : project_(project), base_(std::move(base)) {
    for (const QString& folder : project.folders + QStringList(project.folder)) {
        if (!QDir().mkpath(pathOf(folder))) {
            failToWrite(folder, tr("the folder cannot be made"));
        }
    }
    for (const Project::File& file : project.files) {
        control.check();
        copy(file.path);
    }
    for (const Project::Link& link : project.links) {
        QFile::link(link.toOriginal ? link.target : pathOf(link.target), base_ + belowBase(link.path));
    }
    if (const QString git = project.root + "/.git"; !project.root.isEmpty() && QFileInfo::exists(git)) {
        // Enough for a solver that asks git where the top is.
        write(git + "/HEAD", "ref: refs/heads/main\n");
        QDir(pathOf(git)).mkdir("objects");
        QDir(pathOf(git)).mkdir("refs");
    }
}

void Overlay::copy(const QString& original) const {
    const QFileInfo from(original);
    const QString to = pathOf(original);
    std::error_code error;
    // QFile::copy() waits for the disk after each file.
    std::filesystem::copy_file(from.filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error && from.isReadable() && !QFileInfo::exists(to)) {
        failToWrite(original, QString::fromStdString(error.message()));
    }
    QFile::setPermissions(to, from.permissions() | QFile::ReadOwner | QFile::WriteOwner);
    std::filesystem::last_write_time(QFileInfo(to).filesystemFilePath(),
                                     std::filesystem::last_write_time(from.filesystemFilePath(), error),
                                     error);
}

QString Overlay::pathOf(const QString& original) const {
    return (project_.isLinked(original) ? base_ + besideLinks.toString() : base_) + belowBase(original);
}

QString Overlay::originalOf(const QString& path) const {
    const QString original = holds(path) ? path.sliced(base_.size()) : path;
    return original.isEmpty()
               ? "/"
               : aboveBase(original.startsWith(besideLinks) ? original.sliced(besideLinks.size()) : original);
}

QString Overlay::redirected(QString text) const {
    for (const QString& top : {project_.root, project_.buildFolder}) {
        for (const QString& spelling : QSet{top, QDir::toNativeSeparators(top)}) {
            if (!top.isEmpty() && text.contains(spelling)) {
                // -I/path is a path, but /other/path is not this one.
                text.replace(QRegularExpression(R"((?:(?<![\w./-])|(?<=-[A-Za-z])))" +
                                                QRegularExpression::escape(spelling) + R"((?![\w.-]))"),
                             base_ + belowBase(top));
            }
        }
    }
    return text;
}

QByteArray Overlay::restored(QByteArray text) const {
    if (const QString drive = project_.folder.left(2); belowBase(drive) != drive) {
        const QString ours = base_ + belowBase(drive);
        text.replace(ours.toUtf8(), drive.toUtf8())
            .replace(QDir::toNativeSeparators(ours).toUtf8(), drive.toUtf8());
    }
    return text.replace(base_.toUtf8(), "");
}

void Overlay::write(const QString& original, const QByteArray& text) const {
    QFile file(pathOf(original));
    QDir().mkpath(QFileInfo(file).path());
    if (!holds(QFileInfo(file).dir().canonicalPath())) {
        failToWrite(original, tr("a link leads out of it"));
    }
    // The solver may have left a link or a pipe in its place.
    file.remove();
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(text) != text.size() ||
        !file.flush()) {
        failToWrite(original, file.errorString());
    }
    file.setPermissions(file.permissions() | (QFile::permissions(original) & QFile::ExeOwner));
    file.close();
    // The file system's own clock is too coarse to put it after a build that has only just ended.
    setModified(file.fileName(), QDateTime::currentDateTimeUtc().addMSecs(1));
}

void Overlay::revert(const QString& original) const {
    QFile::remove(pathOf(original));
    if (project_.covers(original) && QFileInfo(original).isFile()) {
        copy(original);
        setModified(pathOf(original), QDateTime::currentDateTimeUtc().addMSecs(1));
    }
}

QString Overlay::resolve(const platform::FileUse& use) const {
    using enum platform::FileUse::Type;
    QString original = originalOf(use.path);
    const QFileInfo ours(holds(use.path) ? use.path : pathOf(original));
    if (project_.covers(original)) {
        return ours.filePath();
    }
    const QFileInfo theirs(original);
    if (ours.exists()) {
        // A listing cannot show both folders.
        return ours.isDir() && !holds(use.path) && theirs.exists() ? original : ours.filePath();
    }
    const bool changes = use.type == Update || use.type == Create;
    if (changes ? theirs.exists() && !theirs.isFile() : use.type != Enter || !holds(use.path)) {
        return original;
    }
    if (changes || theirs.exists()) {
        QDir().mkpath(theirs.isDir() ? ours.filePath() : ours.path());
    }
    if (use.type != Create && theirs.isFile() && theirs.size() <= maxProjectBytes) {
        copy(original);
    }
    return ours.filePath();
}

} // namespace glowgrid::debug
