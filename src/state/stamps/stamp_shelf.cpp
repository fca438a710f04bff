#include "state/stamps/stamp_shelf.h"

#include "services/io/reader.h"
#include "services/io/safe_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace glowgrid {
namespace {

constexpr qint64 largestStampFile = 1 << 20;

QFileInfoList stampFiles() {
    return QDir(StampShelf::folder())
        .entryInfoList({"*.glowgrid"}, QDir::Files)
        .mid(0, StampShelf::mostStamps);
}

bool smallEnough(const Grid& piece) {
    return std::max(piece.width(), piece.height()) <= StampShelf::largestSide;
}

} // namespace

QString StampShelf::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/glowgrid/stamps";
}

std::vector<StampShelf::Kept> StampShelf::read(Kind kind, const Control& control) {
    std::vector<Kept> all;
    for (const QFileInfo& file : stampFiles()) {
        if (file.size() > largestStampFile) {
            continue;
        }
        try {
            io::Reading reading = io::readFile(file.filePath(), control.quiet());
            const QString name =
                reading.details.title.isEmpty() ? file.completeBaseName() : reading.details.title;
            if (reading.grid.kind() == kind && smallEnough(reading.grid)) {
                all.push_back({{name, std::make_shared<Grid>(std::move(reading.grid))}, file.filePath()});
            }
        } catch (const io::Error&) {
            control.check();
        }
    }
    std::ranges::sort(all, {}, [](const Kept& kept) { return kept.stamp.name.toCaseFolded(); });
    return all;
}

void StampShelf::keep(const Stamp& stamp, const Control& control) {
    if (!smallEnough(*stamp.piece)) {
        throw io::Error(tr("A stamp can be %1 cells a side at most.").arg(largestSide));
    }
    const std::vector<Kept> all = read(stamp.piece->kind(), control);
    const auto same = std::ranges::find(all, stamp.name, [](const Kept& kept) { return kept.stamp.name; });
    if (same == all.end() && stampFiles().size() >= mostStamps) {
        throw io::Error(tr("There is room for %1 stamps. Delete one first.").arg(mostStamps));
    }
    QDir().mkpath(folder());
    io::SafeFile file(same != all.end()
                          ? same->path
                          : folder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) +
                                ".glowgrid");
    io::writeGlowgrid(file, *stamp.piece, {.title = stamp.name}, control);
    file.commit();
}

} // namespace glowgrid
