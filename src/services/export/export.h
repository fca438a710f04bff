#pragma once

#include "services/export/options.h"

#include <QImage>

#include <chrono>

/// These need a QGuiApplication for its fonts, and run on any thread. They throw io::Error for a picture
/// over the limits or a failed write, and Cancelled; either way an old file stays and no partial one is left.
namespace glowgrid::exporting {

struct Outline {
    QSize pixels;
    int cell = 0;
    /// Or pages.
    int frames = 1;
    /// 0 for what does not play.
    double seconds = 0;
};

struct FileSize {
    qint64 bytes = 0;
    /// Otherwise it is an estimate.
    bool exact = true;
};

Outline savePicture(const Grid& grid, const Options& options, const QString& path,
                    const Control& control = {});

/// Writes the file to a temporary folder, or only a few stretches of it if it has over `mostPixels` in all.
FileSize measurePicture(const Grid& grid, const Options& options, const Control& control = {},
                        std::int64_t mostPixels = 150'000'000);

/// The still picture, or an animation's last frame.
QImage picture(const Grid& grid, const Options& options, const Control& control = {});

using ShowFrame = std::function<void(const Outline&, const QImage&, std::chrono::milliseconds shownFor)>;
enum class Repeat : std::uint8_t { Never, UntilCancelled };
/// Hands over every frame that savePicture() would write, as it is drawn.
void playPicture(const Grid& grid, const Options& options, const ShowFrame& show, const Control& control = {},
                 Repeat repeat = Repeat::Never);

} // namespace glowgrid::exporting
