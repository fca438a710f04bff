#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

#include <functional>
#include <string_view>

namespace glowgrid::io {

/// Around a row these mean nothing. The last three are page breaks and the DOS end-of-file mark.
inline constexpr std::string_view padding = " \t,;\v\f\x1a";

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isOptic(char c) {
    return c == '.' || c == '/' || c == '\\' || c == '-' || c == '|';
}
constexpr bool isSymbol(Kind kind, char c) {
    return kind == Kind::Beam ? isOptic(c) : isDigit(c);
}
constexpr bool isQuote(char c) {
    return c == '"' || c == '\'' || c == '`';
}
/// What may stand between the cells of a list.
constexpr bool isSeparator(char c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || isQuote(c);
}

/// How many characters of each class a piece has.
struct Census {
    std::size_t digits = 0;
    std::size_t optics = 0;
    std::size_t hashes = 0;
    std::size_t separators = 0;
    std::size_t strays = 0;

    std::size_t symbols(Kind kind) const { return kind == Kind::Beam ? optics : digits; }
    std::size_t cells() const { return digits + optics + hashes + strays; }
};

enum class Enclosure : std::uint8_t { None, Quotes, Brackets };

/// What lies between two line ends, quotes, brackets or `\n` escapes, less its padding.
struct Piece {
    std::string_view text;
    Census census = {};
    Enclosure enclosure = Enclosure::None;
    /// Mostly cells, whether or not it is a sound row. Otherwise it is words or code.
    bool rowLike = false;
};

/// Cuts `text` apart without knowing its language, and leaves out what is only punctuation.
void forEachPiece(std::string_view text, const std::function<void(const Piece&)>& visit,
                  const Control& control);

} // namespace glowgrid::io
