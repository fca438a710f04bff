#pragma once

#include "glowgrid/core/plane.h"

#include <optional>

namespace glowgrid::beam {

/// A Thread only holds a loose part of a character, such as a dot, and is drawn as thin as can be.
enum class Ink : char { None = '.', Stroke = '#', Thread = ':' };

inline constexpr int glyphHeight = 7;

/// A character, as narrow as it is. Its ink is in one piece, corners counting, and reaches the bottom row.
/// None for a space, and for what is not in writableCharacters.
std::optional<Plane<Ink>> glyphOf(char character);

} // namespace glowgrid::beam
