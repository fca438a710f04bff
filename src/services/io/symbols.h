#pragma once

#include "glowgrid/core/grid.h"

#include <string_view>

namespace glowgrid::io {

/// Around a row these mean nothing. The last three are page breaks and the DOS end-of-file mark.
inline constexpr std::string_view padding = " \t,;\v\f\x1a";
inline constexpr std::string_view quotes = "\"'`";

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isOptic(char c) {
    return c == '.' || c == '/' || c == '\\' || c == '-' || c == '|';
}
constexpr bool isCell(char c) {
    return isDigit(c) || isOptic(c);
}
constexpr bool isSymbol(Kind kind, char c) {
    return kind == Kind::Beam ? isOptic(c) : isDigit(c);
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || std::uint8_t(c) >= 0xc0;
}
constexpr bool isQuote(char c) {
    return c == '"' || c == '\'' || c == '`';
}
/// What may stand between the cells of a list.
constexpr bool isSeparator(char c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || isQuote(c);
}

constexpr bool isOneOf(char c, std::string_view characters) {
    return characters.find(c) != std::string_view::npos;
}
constexpr bool hasAnyOf(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}
constexpr bool hasOnly(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
constexpr const char* endOf(std::string_view text) {
    return text.data() + text.size();
}

} // namespace glowgrid::io
