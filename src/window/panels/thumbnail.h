#pragma once

#include "services/export/options.h"

#include <QImage>

namespace glowgrid {

/// The grid's simulated picture, as large as fits in `room` widget pixels. Not for the GUI thread.
QImage thumbnailOf(const Grid& grid, exporting::Options options, QSize room, double ratio,
                   const Control& control);

} // namespace glowgrid
