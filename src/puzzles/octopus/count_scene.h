#pragma once

#include "services/render/scene.h"

namespace glowgrid::render {

/// Each cell numbered by its flashes and coloured from the fewest on the grid to the most.
Scene countScene(Plane<std::uint64_t> counts, const Control& control);

} // namespace glowgrid::render
