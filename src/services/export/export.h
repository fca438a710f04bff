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
    int frames = 1;
    double seconds = 0;
};

Outline savePicture(const Grid& grid, const Options& options, const QString& path,
                    const Control& control = {});

/// The still picture, or an animation's last frame.
QImage picture(const Grid& grid, const Options& options, const Control& control = {});

using ShowFrame = std::function<void(const Outline&, const QImage&, std::chrono::milliseconds shownFor)>;
/// Hands over every frame that savePicture() would write, as it is drawn.
void playPicture(const Grid& grid, const Options& options, const ShowFrame& show,
                 const Control& control = {});

} // namespace glowgrid::exporting
