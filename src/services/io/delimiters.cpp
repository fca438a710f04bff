#include "services/io/delimiters.h"

#include "services/io/symbols.h"

#include <algorithm>
#include <string>

namespace glowgrid::io {
namespace {

struct BracketPair {
    std::string_view opener;
    std::string_view closer;
};

/// The last two have a name and a bar after the opener: Haskell's `[r|…|]` and OCaml's `{id|…|id}`.
constexpr std::array<BracketPair, 7> bracketPairs{
    {{"/*", "*/"}, {"(*", "*)"}, {"{-", "-}"}, {"<!--", "-->"}, {"{|", "|}"}, {"[", "|]"}, {"{", "}"}}};

std::size_t lettersAtStart(std::string_view text) {
    const std::string_view head = text.substr(0, 16);
    return std::size_t(std::ranges::find_if_not(head, isLetter) - head.begin());
}

/// Only those that hold or part rows: `<v>` is part of an arrow map.
std::size_t tagLength(std::string_view text) {
    constexpr std::array<std::string_view, 7> names{"pre", "code", "br", "p", "div", "textarea", "body"};
    const std::string_view inside = text.substr(text.starts_with("</") ? 2 : 1);
    if (std::ranges::find(names, inside.substr(0, lettersAtStart(inside))) == names.end()) {
        return 0;
    }
    const std::size_t end = text.substr(0, 200).find('>');
    return end == std::string_view::npos ? 0 : end + 1;
}

} // namespace

std::size_t Delimiters::quotedCell(std::string_view text) {
    const std::size_t length = text.substr(1).starts_with("\\\\") ? 4 : 3;
    return text.size() >= length && isQuote(text[0]) && isCell(text[1]) && text[length - 1] == text[0]
               ? length
               : 0;
}

std::size_t Delimiters::openerLength(std::string_view rest) {
    for (std::size_t i = 0; i < bracketPairs.size(); ++i) {
        const auto [opener, closer] = bracketPairs[i];
        if (!rest.starts_with(opener)) {
            continue;
        }
        const std::size_t name = opener.size() == 1 ? lettersAtStart(rest.substr(1)) : 0;
        const std::size_t length = opener.size() == 1 ? name + 2 : opener.size();
        const bool mlArray = rest.starts_with("[|") && hasAnyOf(rest.substr(2, 1), "\"'[0123456789");
        const bool listOfCells = opener.front() == '{' && rest.size() > 2 &&
                                 (rest[2] == ',' || (opener == "{-" && isDigit(rest[2])));
        if (listOfCells ||
            (opener.size() == 1 && ((name == 0 && !mlArray) || !rest.substr(name + 1).starts_with('|')))) {
            return 0;
        }
        const std::size_t from = std::size_t(rest.data() - text_.data()) + length;
        const std::string end =
            opener == "{" ? '|' + std::string(rest.substr(1, name)) + '}' : std::string(closer);
        if (!nextCloser_[i] || *nextCloser_[i] < from) {
            nextCloser_[i] = text_.find(end, from);
        }
        if (*nextCloser_[i] == std::string_view::npos) {
            return 0;
        }
        closer_ = text_.substr(*nextCloser_[i], end.size());
        afterOpener_ = rest.data() + length;
        return length +
               std::size_t(opener == "/*" && rest.substr(2).starts_with('*') && from < *nextCloser_[i]);
    }
    return 0;
}

std::size_t Delimiters::lengthAt(std::string_view line, std::size_t at) {
    const std::string_view rest = line.substr(at);
    const char c = rest.front();
    const char next = rest.size() > 1 ? rest[1] : '\0';
    if (rest.data() == closer_.data()) {
        return closer_.size();
    }
    if (c == '\\') {
        constexpr std::string_view inNotebook = R"(\"\"\")";
        return next == 'n' || next == 'r' ? 2 : (rest.starts_with(inNotebook) ? inNotebook.size() : 0);
    }
    if (c == '-' || c == '|' || c == '*' || (c == '/' && next != '*')) {
        return 0;
    }
    if (const std::size_t length = std::max(openerLength(rest), c == '<' ? tagLength(rest) : 0)) {
        return length;
    }
    const bool beforeCall = next == '.' && rest.size() > 2 && isLetter(rest[2]);
    const bool besideBracket = rest.data() == afterOpener_ || rest.data() + 1 == closer_.data();
    const bool insideRow = at > 0 && isCell(line[at - 1]) && isCell(next) && !beforeCall && !besideBracket;
    return c != '/' && c != '<' && !insideRow ? 1 : 0;
}

} // namespace glowgrid::io
