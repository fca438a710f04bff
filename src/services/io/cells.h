#pragma once

#include "services/io/rows.h"

#include <QStringList>

namespace glowgrid::io {

/// Checks every row's characters and width, and turns them into cells. Says in `notices` how it
/// took doubled backslashes. Throws Error with the place of the first fault.
Grid readCells(const Text& text, const Rows& rows, QStringList& notices, const Control& control);

} // namespace glowgrid::io
