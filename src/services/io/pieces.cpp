#include "services/io/pieces.h"

#include "services/io/text.h"

namespace glowgrid::io {
namespace {

/// Far more than the widest row needs, so a piece can be judged by this much of it.
constexpr std::size_t longestCensus = std::size_t(64) * maxSide;

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || std::uint8_t(c) >= 0xc0;
}

bool isCell(char c) {
    return isDigit(c) || isOptic(c);
}

/// Has no branches, so that clean rows are checked many bytes at a time.
template <Kind kind>
bool onlySymbols(std::string_view text) {
    std::uint8_t others = 0;
    for (const std::uint8_t c : text) {
        if constexpr (kind == Kind::Octopus) {
            others |= std::uint8_t(std::uint8_t(c - '0') > 9);
        } else {
            others |=
                std::uint8_t(std::uint8_t(c - '-') > 2) & std::uint8_t(c != '\\') & std::uint8_t(c != '|');
        }
    }
    return others == 0;
}

Census takeCensus(std::string_view text) {
    Census census;
    for (const char c : text) {
        const bool continuesCharacter = (std::uint8_t(c) & 0xc0U) == 0x80U;
        std::size_t& count = isDigit(c)       ? census.digits
                             : isOptic(c)     ? census.optics
                             : c == '#'       ? census.hashes
                             : isSeparator(c) ? census.separators
                                              : census.strays;
        count += continuesCharacter ? 0 : 1;
    }
    return census;
}

/// A word starts with a letter and is half letters or more, which sets `day` and `u8` apart from a typo.
bool hasWord(std::string_view text) {
    while (!(text = trimmed(text, padding)).empty()) {
        const std::string_view token = text.substr(0, text.find_first_of(padding));
        const auto letters = std::ranges::count_if(token, isLetter);
        if (isLetter(token.front()) && letters >= std::ranges::count_if(token, isCell) && token.size() > 1) {
            return true;
        }
        text.remove_prefix(token.size());
    }
    return false;
}

/// The length of the one quoted cell, such as `'5'` or `"\\"`, that `text` starts with; or 0.
std::size_t quotedCellLength(std::string_view text) {
    const std::size_t length = text.substr(1).starts_with("\\\\") ? 4 : 3;
    return text.size() >= length && isQuote(text[0]) && isCell(text[1]) && text[length - 1] == text[0]
               ? length
               : 0;
}

/// The length of the quote, bracket or line-end escape at `at`; or 0.
std::size_t delimiterLength(std::string_view line, std::size_t at) {
    const char c = line[at];
    const char next = at + 1 < line.size() ? line[at + 1] : '\0';
    if (c == '\\') {
        return next == 'n' || next == 'r' ? 2 : 0;
    }
    const bool bracket = c == '[' || c == ']' || c == '{' || c == '}' || c == '(' || c == ')';
    const bool insideRow = at > 0 && isCell(line[at - 1]) && isCell(next);
    return (bracket || isQuote(c)) && !insideRow ? 1 : 0;
}

/// A stretch of a line with the runs of delimiters on either side of it.
struct Cut {
    std::string_view line;
    std::string_view opener;
    std::string_view body;
    std::string_view closer;

    Enclosure enclosure() const {
        constexpr std::string_view quoting = "\"'`\\";
        if (opener.find_first_of(quoting) != opener.npos || closer.find_first_of(quoting) != closer.npos) {
            return Enclosure::Quotes;
        }
        return opener.empty() || closer.empty() ? Enclosure::None : Enclosure::Brackets;
    }

    /// What surrounds it shows that even digits or optics are code here.
    bool isCode(const Census& census) const {
        if (enclosure() == Enclosure::Quotes && census.hashes == census.cells() && census.hashes <= 2) {
            return true; // r#"…"#
        }
        if (opener.empty()) {
            return false;
        }
        if (body.starts_with(',') || body.starts_with(';')) {
            return true;
        }
        if (opener.ends_with('[') && isLetter(body.front()) && body.find("; ") != body.npos) {
            return true; // [i32; 10]
        }
        const bool afterName =
            opener.data() > line.data() && (isLetter(opener.data()[-1]) || isDigit(opener.data()[-1]));
        const bool subscriptOrAside = afterName || opener == "][" || closer == "][" || opener.ends_with('(');
        return enclosure() == Enclosure::Brackets && census.separators == 0 && subscriptOrAside;
    }
};

std::optional<Piece> pieceOf(const Cut& cut) {
    std::string_view text = trimmed(cut.body, padding);
    const bool continuesLine = text == "\\" && !cut.opener.empty() && cut.closer.empty();
    if (trimmed(text, "+ \t").empty() || continuesLine) {
        return std::nullopt;
    }
    if (isQuote(text.front()) || isQuote(text.back())) {
        text = trimmed(text, "+ \t");
    }
    const std::string_view sample = text.substr(0, longestCensus);
    const Census census = takeCensus(sample);
    const bool heading = sample.starts_with('#') &&
                         sample.substr(std::min(census.hashes, sample.size())).starts_with(' ') &&
                         census.optics == 0;
    const bool rowLike = 2 * census.strays <= census.cells() && census.cells() > 0 && !heading &&
                         !cut.isCode(census) && (census.strays == 0 || !hasWord(sample));
    return Piece{text, census, cut.enclosure(), rowLike};
}

void cutLine(std::string_view line, const std::function<void(const Piece&)>& visit, const Control& control) {
    std::size_t at = 0;
    // A quoted cell is part of its row, so its quotes are no delimiters.
    const auto takeWhile = [&](bool delimiters) {
        const std::size_t start = at;
        while (at < line.size()) {
            control.check();
            const std::size_t cell = isQuote(line[at]) ? quotedCellLength(line.substr(at)) : 0;
            const std::size_t delimiter = cell > 0 ? 0 : delimiterLength(line, at);
            if ((delimiter > 0) != delimiters) {
                break;
            }
            at += std::max({cell, delimiter, std::size_t(1)});
        }
        return line.substr(start, at - start);
    };
    for (std::string_view opener = takeWhile(true); at < line.size();) {
        const std::string_view body = takeWhile(false);
        const std::string_view closer = takeWhile(true);
        if (const auto piece = pieceOf({line, opener, body, closer})) {
            visit(*piece);
        }
        opener = closer;
    }
}

} // namespace

void forEachPiece(std::string_view text, const std::function<void(const Piece&)>& visit,
                  const Control& control) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (line.empty()) {
            control.check();
        } else if (isDigit(line.front()) && onlySymbols<Kind::Octopus>(line)) {
            visit({line, {.digits = line.size()}, Enclosure::None, true});
        } else if (isOptic(line.front()) && onlySymbols<Kind::Beam>(line)) {
            visit({line, {.optics = line.size()}, Enclosure::None, true});
        } else {
            cutLine(line, visit, control);
        }
    }
}

} // namespace glowgrid::io
