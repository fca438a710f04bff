#pragma once

#include "services/io/blocks.h"

namespace glowgrid::io {

/// Whether the piece just above or below a grid of this width could be a damaged row of it. If so it is given
/// as a row, to fail with a place rather than be skipped. `alone` says that it is no part of a larger block.
std::optional<Piece> asDamagedRow(const Piece& piece, bool alone, const Block& grid, std::size_t width);

} // namespace glowgrid::io
