#pragma once

#include "glowgrid/core/control.h"

#include <QByteArray>

class QIODevice;

namespace glowgrid::io {

/// Leaves the device where it is.
bool startsAsPng(QIODevice& device);

/// The PNG's `glowgrid` text chunk as UTF-8, without decoding the picture. Throws Cancelled, or Error if
/// there is none, it is damaged, or it or the file is over maxTextBytes.
QByteArray glowgridChunkOf(QIODevice& png, const Control& control);

} // namespace glowgrid::io
