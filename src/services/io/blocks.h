#pragma once

#include "services/io/pieces.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace glowgrid::io {

/// Pieces that stand together as the rows of one grid do. It may be a damaged grid, a map, or a table in
/// code.
struct Block {
    /// Never empty.
    std::vector<Piece> rows;
    /// Those that it was made of.
    std::span<const Piece> pieces;
    /// A little of the text on either side, less white space.
    std::string_view before = {};
    std::string_view after = {};
    /// It is written as tables and arguments in code are: numbers, lists of cells, strings on one line.
    bool likeCode = false;
    /// Its 100 cells are in one string or one wrapped list, and so are the puzzle's 10×10.
    bool folded = false;
    QStringList notices = {};
    /// A notice that another one about backslashes would replace.
    QString doubt = {};

    Kind kind() const;
    std::size_t cells() const;
    /// Quotes or brackets on both sides show where it ends.
    bool sealed() const;
};

/// In the order of the text, with marks taken off and rows that share a line set apart.
std::vector<Block> groupIntoBlocks(std::string_view text, std::span<const Piece> pieces,
                                   const Control& control);

} // namespace glowgrid::io
