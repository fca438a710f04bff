#pragma once

#include "services/export/sheet.h"

namespace glowgrid::exporting {

/// The film with at most three large-area flashes a second, as `sheet` draws it. If `maySlowDown`, a slower
/// pace is preferred to less contrast. The whole film is changed or none of it, since it loops.
Film calmed(Film film, Sheet sheet, bool maySlowDown, const Control& control);

} // namespace glowgrid::exporting
