#pragma once

#include "services/io/blocks.h"

namespace glowgrid::io {

/// The comment, margin or bullet mark that starts the line, if the line alone shows that it is not cells.
std::string_view certainMark(std::string_view line);

/// Decides about marks that could be tiles: `//`, Zig's `\\`, a `|` margin, a `\` that continues each line.
class TileMarks {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::TileMarks)
public:
    explicit TileMarks(std::string_view text) : text_(text) {}

    /// Takes such a mark off the rows if the code around them says so. Adds a notice either way.
    void settle(Block& block);

private:
    static void settleRules(Block& block);
    bool isMark(std::string_view mark, const Block& block);
    bool textHas(std::optional<bool>& known, std::initializer_list<std::string_view> signs) const;

    std::string_view text_;
    std::optional<bool> hasCode_;
    std::optional<bool> hasMargins_;
};

} // namespace glowgrid::io
