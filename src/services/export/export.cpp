#include "services/export/export.h"

#include "services/export/gif_writer.h"
#include "services/export/svg_writer.h"

#include <QBuffer>
#include <QFileInfo>

namespace glowgrid::exporting {
namespace {

using std::chrono::milliseconds;

// The result stays up for a moment before the animation starts again.
constexpr milliseconds finalPause{1500};

Outline outlineOf(const Sheet& sheet, const Film& film) {
    const std::chrono::duration<double> length = film.frames * film.frameTime + finalPause;
    return {sheet.size(), sheet.cell(), film.frames, film.frames > 1 ? length.count() : 0};
}

void play(Sheet& sheet, const Film& film, const ShowFrame& show, const Control& control) {
    for (int frame = 0; frame < film.frames; ++frame) {
        control.report(double(frame) / film.frames);
        const milliseconds pause = frame + 1 == film.frames ? finalPause : milliseconds();
        show(outlineOf(sheet, film), sheet.draw(film.shot(frame)), film.frameTime + pause);
    }
}

/// Refuses bytes once the work is cancelled, which ends the encoding of a large PNG early.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(std::stop_token stop) : stop_(std::move(stop)) {}

protected:
    qint64 writeData(const char* data, qint64 length) override {
        return stop_.stop_requested() ? -1 : QBuffer::writeData(data, length);
    }

private:
    std::stop_token stop_;
};

void writePng(io::SafeFile& file, const QImage& image, const Control& control) {
    control.report(0.5);
    CancellableBuffer buffer(control.stop);
    const bool encoded = image.save(&buffer, "PNG");
    control.check();
    if (!encoded) {
        throw std::bad_alloc();
    }
    file.write({buffer.data().constData(), std::size_t(buffer.size())});
}

} // namespace

std::optional<Format> formatOf(const QString& path) {
    const qsizetype index = QStringList{"png", "svg", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(Format(index));
}

Outline savePicture(const Grid& grid, const Options& options, const QString& path, const Control& control) {
    Sheet sheet(grid.size(), options);
    io::SafeFile file(path);
    const Film film = shoot(grid, options, control);
    switch (options.format) {
    case Format::Png: writePng(file, sheet.draw(film.shot(0)), control); break;
    case Format::Svg: writeSvg(file, sheet, film.shot(0), control); break;
    case Format::Gif: {
        GifWriter gif(file, sheet.size());
        const auto add = [&gif](const Outline&, const QImage& frame, milliseconds time) {
            gif.add(frame, time);
        };
        play(sheet, film, add, control);
        gif.finish();
        break;
    }
    }
    control.check();
    file.commit();
    return outlineOf(sheet, film);
}

QImage picture(const Grid& grid, const Options& options, const Control& control) {
    Sheet sheet(grid.size(), options);
    const Film film = shoot(grid, options, control);
    return sheet.draw(film.shot(film.frames - 1));
}

void playPicture(const Grid& grid, const Options& options, const ShowFrame& show, const Control& control) {
    Sheet sheet(grid.size(), options);
    play(sheet, shoot(grid, options, control), show, control);
}

} // namespace glowgrid::exporting
