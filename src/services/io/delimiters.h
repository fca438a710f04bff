#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace glowgrid::io {

/// Knows what ends a row in any language: quotes, brackets, `\n` escapes, HTML tags, and the brackets of
/// comments and quotations, which are partly made of tiles. It must be shown the text in order.
class Delimiters {
public:
    explicit Delimiters(std::string_view text) : text_(text) {}

    /// False for most characters, and quick.
    static bool mayStart(char c) { return starters[static_cast<unsigned char>(c)]; }
    /// The length of the one quoted cell, such as `'5'` or `"\\"`, that `text` starts with; or 0.
    static std::size_t quotedCell(std::string_view text);

    /// The length of the delimiter at `at`; or 0.
    std::size_t lengthAt(std::string_view line, std::size_t at);

private:
    static constexpr std::array<bool, 256> starters = [] {
        std::array<bool, 256> all{};
        for (const char c : std::string_view("\"'`[]{}()<\\/*|-")) {
            all[static_cast<unsigned char>(c)] = true;
        }
        return all;
    }();

    std::size_t openerLength(std::string_view rest);

    std::string_view text_;
    /// The closer of the comment or quotation that is open, and where it will be.
    std::string_view closer_;
    const char* afterOpener_ = nullptr;
    /// For each kind of closer, its next place in the text: looked for once, so that time stays linear.
    std::array<std::optional<std::size_t>, 7> nextCloser_;
};

} // namespace glowgrid::io
