#pragma once

#include "services/io/pieces.h"
#include "services/io/text.h"

#include <vector>

namespace glowgrid::io {

/// The pieces of a text that are meant as rows, damaged ones included.
struct Rows {
    Kind kind = Kind::Beam;
    /// Never empty.
    std::vector<Piece> pieces;
};

/// Throws Error if there are none, or far too many.
Rows findRows(const Text& text, const Control& control);

/// The index of each row that starts a grid: only 0, unless something stands between two rows.
std::vector<std::size_t> gridStarts(const Rows& rows);

} // namespace glowgrid::io
