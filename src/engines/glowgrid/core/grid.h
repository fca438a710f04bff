#pragma once

#include "glowgrid/core/plane.h"
#include "glowgrid/core/rules.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace glowgrid {

inline constexpr int maxSide = 8192;

/// Further values come from addKind().
enum class Kind : std::uint8_t { Beam, Octopus };

/// How a kind of grid is written.
struct Spelling {
    std::string_view name;
    std::string_view alphabet;
};

/// A kind of grid that has no engine here. The texts must last, and the alphabet share no symbol with another
/// kind's. Call it before any other thread uses a Grid.
Kind addKind(Spelling spelling);
Spelling spellingOf(Kind kind);
/// The kind whose alphabet has this symbol.
std::optional<Kind> kindWith(char symbol);

/// A position in the kind's alphabet: a Tile, or an energy level. 0 is blank in both.
using Cell = std::uint8_t;

/// `.`, `/`, `\`, `-` and `|`.
enum class Tile : Cell { Empty, Slash, Backslash, Horizontal, Vertical };

constexpr std::string_view alphabet(Kind kind) {
    return kind == Kind::Beam ? "./\\-|" : (kind == Kind::Octopus ? "0123456789" : spellingOf(kind).alphabet);
}
constexpr std::string_view name(Kind kind) {
    return kind == Kind::Beam ? "beam" : (kind == Kind::Octopus ? "octopus" : spellingOf(kind).name);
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
    /// Every engine follows them, and a grid that is made from this one keeps them. text() leaves them out.
    Rules rules() const { return rules_; }
    /// Throws std::invalid_argument for a threshold that is not 1 to 9.
    void setRules(Rules rules);
    /// Throws std::invalid_argument for a grid of another kind.
    void require(Kind kind) const;
    Tile tile(Point p) const { return Tile((*this)[p]); }
    char symbol(Point p) const { return alphabet(kind_)[(*this)[p]]; }

    /// One row a line, LF, with a final newline.
    std::string text() const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Kind kind_;
    Rules rules_;
};

} // namespace glowgrid
