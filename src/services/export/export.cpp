#include "services/export/export.h"

#include "services/export/sheet.h"
#include "services/export/shoot.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace glowgrid::exporting {
namespace {

Outline outlineOf(const Sheet& sheet, const Film& film) {
    const std::chrono::duration<double> length = film.length();
    if (film.motion == Motion::Video) {
        return {sheet.size(), sheet.cell(), videoFramesIn(length), length.count()};
    }
    const bool plays = film.motion == Motion::Frames && film.frames > 1;
    return {sheet.size(), sheet.cell(), film.frames, plays ? length.count() : 0};
}

/// `count` stretches of `length` frames, from the middles of equal parts of the film.
Film excerptOf(Film film, int count, int length) {
    film.frame = [whole = film.frame, part = film.frames / count, length](int number) {
        return whole(number / length * part + (part - length) / 2 + number % length);
    };
    film.frames = count * length;
    film.finalPause = {};
    return film;
}

Control stretchOf(const Control& whole, double from, double to) {
    return {whole.stop, [whole, from, to](double done) { whole.report(from + done * (to - from)); }};
}

void requireTools(const Format& format, const Control& control) {
    if (format.requireTools != nullptr) {
        format.requireTools(control);
    }
}

} // namespace

Outline savePicture(const Grid& grid, const Options& options, const QString& path, const Control& control) {
    Sheet sheet(grid.size(), options);
    requireTools(*options.format, control);
    // Looking for flashes draws the whole film once more.
    const double screening = options.format->plays() && options.softenFlashes ? 0.3 : 0;
    const Film film = shoot(grid, options, screening > 0 ? stretchOf(control, 0, screening) : control);
    options.format->save(path, sheet, film, stretchOf(control, screening, 1));
    return outlineOf(sheet, film);
}

FileSize measurePicture(const Grid& grid, const Options& options, const Control& control,
                        std::int64_t mostPixels) {
    constexpr int stretches = 6;
    Sheet sheet(grid.size(), options);
    requireTools(*options.format, control);
    const Film film = shoot(grid, options, control);
    const QTemporaryDir folder;
    const auto bytesOf = [&](const Film& part) {
        options.format->save(folder.filePath("trial"), sheet, part, control);
        return QFileInfo(folder.filePath("trial")).size();
    };
    const double pixels = double(film.shots().size()) * sheet.size().width() * sheet.size().height();
    const int length =
        std::max(2, int(film.frames * std::min(1.0, double(mostPixels) / pixels) / 2 / stretches));
    if (pixels <= double(mostPixels) || stretches * (length + 1) >= film.frames) {
        return {bytesOf(film), true};
    }
    // A frame that follows its own forerunner costs far less than one after a cut, so the cuts are taken off.
    const qint64 cuts = bytesOf(excerptOf(film, stretches, 1));
    const qint64 rest = std::max<qint64>(0, bytesOf(excerptOf(film, stretches, length)) - cuts);
    return {cuts / stretches + rest * (film.frames - 1) / (qint64(stretches) * (length - 1)), false};
}

QImage picture(const Grid& grid, const Options& options, const Control& control) {
    Sheet sheet(grid.size(), options);
    const Film film = shoot(grid, options, control);
    return sheet.draw(film.frame(film.frames - 1));
}

void playPicture(const Grid& grid, const Options& options, const ShowFrame& show, const Control& control,
                 Repeat repeat) {
    Sheet sheet(grid.size(), options);
    const Film film = shoot(grid, options, control);
    const Outline outline = outlineOf(sheet, film);
    do {
        sheet.play(film, control, std::bind_front(show, outline));
    } while (repeat == Repeat::UntilCancelled && outline.frames > 1);
}

} // namespace glowgrid::exporting
