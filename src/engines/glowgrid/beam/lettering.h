#pragma once

#include "glowgrid/core/grid.h"

namespace glowgrid::beam {

inline constexpr std::size_t maxLetters = 24;

/// What lettering() can write. It takes a to z too, as capitals.
inline constexpr std::string_view writableCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,!?+";

/// A grid of mirrors in which the beam from left:0 writes `text` from left to right, as a framed neon sign.
/// Throws std::invalid_argument, naming the cause, for text that is blank, is longer than maxLetters, or has
/// a character that it cannot write.
Grid lettering(std::string_view text);

} // namespace glowgrid::beam
