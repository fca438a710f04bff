#pragma once

#include "glowgrid/core/plane.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace glowgrid {

inline constexpr int maxSide = 8192;

enum class Kind : std::uint8_t { Beam, Octopus };

/// A position in the kind's alphabet: a Tile, or an energy level. 0 is blank in both.
using Cell = std::uint8_t;

/// `.`, `/`, `\`, `-` and `|`.
enum class Tile : Cell { Empty, Slash, Backslash, Horizontal, Vertical };

constexpr std::string_view alphabet(Kind kind) {
    return kind == Kind::Beam ? "./\\-|" : "0123456789";
}
constexpr std::string_view name(Kind kind) {
    return kind == Kind::Beam ? "beam" : "octopus";
}
constexpr std::optional<Cell> cellOf(Kind kind, char32_t symbol) {
    const auto at = symbol < 128 ? alphabet(kind).find(char(symbol)) : std::string_view::npos;
    return at == std::string_view::npos ? std::nullopt : std::optional(Cell(at));
}

class Grid : public Plane<Cell> {
public:
    /// Throws std::invalid_argument unless both sides are 1 to maxSide.
    Grid(Kind kind, Size size, Cell value = 0);

    /// Clean text only, as text() writes it; the last newline is optional. Throws std::invalid_argument.
    static Grid fromText(std::string_view text);

    Kind kind() const { return kind_; }
    /// Throws std::invalid_argument for a grid of the other kind.
    void require(Kind kind) const;
    Tile tile(Point p) const { return Tile((*this)[p]); }
    char symbol(Point p) const { return alphabet(kind_)[(*this)[p]]; }

    /// One row a line, LF, with a final newline.
    std::string text() const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Kind kind_;
};

} // namespace glowgrid
