#pragma once

#include "glowgrid/core/entry.h"

#include <QString>

namespace glowgrid::debug {

/// The module's sentences share one translation context.
QString tr(const char* text);

/// `x=3, y=4`, which cannot be taken for row and column.
QString spelled(Point point);
QString spelled(Size size);
QString spelled(Direction direction);

/// Without the terminal's colour and cursor codes, whose digits would pass for output.
QString withoutTerminalCodes(QString text);

} // namespace glowgrid::debug
