#include "services/export/export.h"

#include "services/export/sheet.h"

namespace glowgrid::exporting {
namespace {

Outline outlineOf(const Sheet& sheet, const Film& film) {
    const std::chrono::duration<double> length = film.frames * film.frameTime + Film::finalPause;
    return {sheet.size(), sheet.cell(), film.frames, film.frames > 1 ? length.count() : 0};
}

} // namespace

Outline savePicture(const Grid& grid, const Options& options, const QString& path, const Control& control) {
    Sheet sheet(grid.size(), options);
    const Film film = shoot(grid, options, control);
    options.format->save(path, sheet, film, control);
    return outlineOf(sheet, film);
}

QImage picture(const Grid& grid, const Options& options, const Control& control) {
    Sheet sheet(grid.size(), options);
    const Film film = shoot(grid, options, control);
    return sheet.draw(film.frame(film.frames - 1));
}

void playPicture(const Grid& grid, const Options& options, const ShowFrame& show, const Control& control) {
    Sheet sheet(grid.size(), options);
    const Film film = shoot(grid, options, control);
    sheet.play(film, control, std::bind_front(show, outlineOf(sheet, film)));
}

} // namespace glowgrid::exporting
