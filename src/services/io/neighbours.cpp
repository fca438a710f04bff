#include "services/io/neighbours.h"

#include "services/io/gap.h"

#include <utility>

namespace glowgrid::io {
namespace {

bool isGarbledRow(const Piece& piece, Kind kind, std::size_t width) {
    return piece.census.separators == 0 && piece.width() == width &&
           (2 * piece.census.symbols(kind) >= width ||
            (isSymbol(kind, piece.text.front()) && isSymbol(kind, piece.text.back())));
}

bool isRowAmongWords(const Piece& piece, Kind kind, std::size_t width) {
    // Shorter runs of digits are years and answers.
    const std::size_t tellingRun = std::max<std::size_t>(width - 1, kind == Kind::Beam ? 4 : 5);
    bool leading = piece.enclosure == Enclosure::None && width > 1 && !piece.opensLiteral;
    std::size_t run = 0;
    for (const char c : piece.text.substr(0, 64 * width)) {
        if (isSymbol(kind, c)) {
            if (++run >= tellingRun) {
                return true;
            }
        } else if (!isSeparator(c) || kind == Kind::Beam) {
            if (std::exchange(leading, false) && run == width) {
                return true;
            }
            run = 0;
        }
    }
    return false;
}

} // namespace

std::optional<Piece> asDamagedRow(const Piece& piece, bool alone, const Block& grid, std::size_t width) {
    const bool above = piece.text.data() < grid.pieces.front().text.data();
    const Piece& edge = above ? grid.pieces.front() : grid.pieces.back();
    const Gap gap = above ? Gap(piece, edge) : Gap(edge, piece);
    const Kind kind = grid.kind();
    const bool sameMark = piece.mark == edge.mark;
    if ((gap.hasWords && !gap.sameLead) || (gap.endsGrid && gap.lineEnds > 1) || width == 0) {
        return std::nullopt;
    }
    if (!sameMark && !edge.mark.empty() && piece.text.starts_with(edge.mark) && gap.lineEnds == 1 &&
        !piece.isRule() && 2 * piece.census.symbols(kind) > width && piece.census.separators == 0) {
        return piece;
    }
    if (!piece.rowLike) {
        const bool outside = gap.endsGrid && grid.sealed();
        const bool row = isGarbledRow(piece, kind, width) ||
                         ((sameMark || (!edge.mark.empty() && contains(piece.text, edge.mark))) &&
                          isRowAmongWords(piece, kind, width));
        return row && !outside ? std::optional(piece) : std::nullopt;
    }
    if (grid.sealed() || piece.census.kind() != kind ||
        (piece.isRule() && (piece.bare || !piece.mark.empty())) ||
        (gap.lineEnds > 1 && (!alone || !piece.bare || !sameMark || 2 * piece.width() <= width))) {
        return std::nullopt;
    }
    if (sameMark) {
        return piece.width() != width && 2 * piece.width() >= width ? std::optional(piece) : std::nullopt;
    }
    // One row with a mark among rows without: the mark may be a typo.
    if (!alone || piece.mark.empty()) {
        return std::nullopt;
    }
    Piece marked = piece;
    marked.text = {piece.mark.data(), endOf(piece.text)};
    marked.census = Census::of(marked.text);
    const bool tight = endOf(piece.mark) == piece.text.data();
    const bool fits =
        piece.width() == width || marked.text.size() == width || (tight && 2 * piece.width() >= width);
    return fits ? std::optional(marked) : std::nullopt;
}

} // namespace glowgrid::io
