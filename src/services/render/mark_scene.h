#pragma once

#include "glowgrid/core/grid.h"
#include "services/render/scene.h"

namespace glowgrid::render {

/// How a cell of a solver's output departs from the truth.
enum class MarkLook : Look { None, Missing, Extra, Different };

/// Which marked cells are dimmed.
enum class Veil : std::uint8_t { Nothing, Missing };

/// See-through, to lie over another scene: a ring, a cross or a triangle on each marked cell.
const Style& markStyle(Veil veil);

} // namespace glowgrid::render
