#pragma once

#include "services/export/film.h"

namespace glowgrid::exporting {

/// The grid must outlive the film. Throws io::Error for options that do not fit the grid or the limits.
Film shoot(const Grid& grid, const Options& options, const Control& control);

} // namespace glowgrid::exporting
