#include "services/io/marks.h"

#include "services/io/text.h"

#include <array>
#include <functional>

namespace glowgrid::io {
namespace {

/// The longer of two that start alike comes first.
constexpr std::array<std::string_view, 13> lineMarks{"//!", "///", "//", "--", "\\\\", "...", "|",
                                                     "-",   "#",   "*",  "%",  ">",    "!"};

bool endsInContinuation(const Piece& row) {
    return (row.text.size() - (row.text.find_last_not_of('\\') + 1)) % 2 == 1;
}

void shorten(Piece& row, std::size_t front, std::size_t back) {
    row.text = row.text.substr(front, row.text.size() - front - back);
    row.census = Census::of(row.text);
}

bool startsEachRow(std::span<const Piece> rows, std::string_view mark) {
    const bool margin = mark == "|";
    const bool ofLiteral = margin || mark == "\\\\";
    const std::size_t leastRows = ofLiteral ? 1 : (mark == "///" ? 3 : 2);
    // A first row that follows the opening quotes needs no margin, and its line's comment mark is off
    // already.
    const std::size_t exempt =
        (margin || rows.front().mark == mark) && rows.size() > 1 && rows.front().opensLiteral ? 1 : 0;
    return mark != "..." && mark != "-" && rows.size() >= leastRows &&
           std::ranges::all_of(rows.subspan(exempt), [&](const Piece& row) {
               const bool startsLine =
                   row.bare || (&row == &rows.back() && (margin || trimmed(row.lead).empty()));
               return row.text.starts_with(mark) && startsLine && (row.mark.empty() || ofLiteral);
           });
}

bool startsLiteral(std::string_view before) {
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const std::string_view opener = trimmed(line, "\\( ");
    return (!opener.empty() && isOneOf(opener.back(), "\"'`[|>")) || contains(line, "```") ||
           contains(line, "<<") || line.ends_with("/*");
}

/// In an ordinary string a lone backslash at the end of a line cannot be a mirror.
bool continuesEachLine(const Block& block) {
    const std::string_view opener = trimmed(block.before, "\\");
    const bool ordinary = opener.ends_with('"') && !opener.ends_with("r\"") && !opener.ends_with("@\"") &&
                          !opener.ends_with("#\"") && !opener.ends_with("\"\"");
    return block.rows.size() > 2 && (ordinary || block.kind() == Kind::Octopus) &&
           std::all_of(block.rows.begin(), block.rows.end() - 1, [](const Piece& row) {
               return row.text.size() > 1 && endsInContinuation(row) && (row.bare || row.opensLiteral);
           });
}

std::string_view firstMark(std::string_view line) {
    line = trimmed(line);
    const auto found = std::ranges::find_if(lineMarks, [line](auto mark) { return line.starts_with(mark); });
    if (found == lineMarks.end()) {
        return {};
    }
    const std::size_t length =
        *found == "#" ? std::min(line.find_first_not_of('#'), line.size()) : found->size();
    const std::string_view mark = line.substr(0, length);
    const std::string_view rest = line.substr(length);
    if (rest.empty() || mark == "//!") {
        return mark == "//!" ? mark : std::string_view();
    }
    const bool spaced = rest.front() == ' ' || rest.front() == '\t';
    const std::string_view row =
        trimmed(rest.substr(0, std::min(rest.find("\"\"\""), rest.find("'''"))), padding);
    const bool likeListedCell = mark == "|" || mark == "-" || mark == "\\\\" || mark == "...";
    const bool oneRow = row.size() > (mark == "..." ? 1 : 2) && !hasAnyOf(row, " \t,;") && mark != "\\\\";
    const bool beforeDigits = hasAnyOf(rest.substr(0, 2), "0123456789") && !spaced && mark != "-" &&
                              mark != "..." && !hasAnyOf(row, "./|");
    const bool beforeCode = (mark == "//" || mark == "#") && rest.size() > 2 &&
                            ((isLetter(rest[0]) && hasAnyOf(rest, quotes) && contains(rest, "=")) ||
                             (isQuote(rest[0]) && isCell(rest[2])));
    return beforeDigits || beforeCode || (spaced && (!likeListedCell || oneRow)) ? mark : std::string_view();
}

} // namespace

std::string_view certainMark(std::string_view line) {
    // A literal that has a margin may be commented out.
    const std::string_view first = firstMark(line);
    const std::string_view second = first.empty() ? first : firstMark({endOf(first), endOf(line)});
    return second.empty() ? first : std::string_view(first.data(), endOf(second));
}

bool TileMarks::textHas(std::optional<bool>& known, std::initializer_list<std::string_view> signs) const {
    if (!known) {
        known = std::ranges::any_of(signs, [this](std::string_view sign) { return contains(text_, sign); });
    }
    return *known;
}

bool TileMarks::isMark(std::string_view mark, const Block& block) {
    if (!isOptic(mark.front())) {
        // A map may be lit all down its left side.
        return std::ranges::any_of(block.rows,
                                   [](const Piece& row) { return hasAnyOf(row.text, "/\\-|"); }) &&
               std::ranges::all_of(block.rows, [](const Piece& row) { return row.census.drawn <= 1; });
    }
    const std::string_view comment = block.rows.back().mark;
    const std::string_view after =
        trimmed(block.after.substr(block.after.starts_with(comment) ? comment.size() : 0));
    if (mark == "|") {
        const std::string_view line = after.substr(0, after.find('\n'));
        return line.size() > 2 && hasOnly(line.substr(0, 3), quotes) && block.rows.back().mark != "|" &&
               !contains(line, "trimIndent") && textHas(hasMargins_, {"Margin", "_margin"});
    }
    const std::string_view lineAbove = trimmed(block.before.substr(block.before.rfind('\n') + 1));
    if (startsLiteral(block.before)) {
        return lineAbove.starts_with(mark) && mark != "\\\\"; // The literal is commented out.
    }
    if (mark == "\\\\") {
        return block.before.ends_with('=') || (hasAnyOf(after.substr(0, 1), ";,)}") && !block.before.empty());
    }
    return lineAbove.starts_with(mark) || block.after.starts_with(mark) ||
           textHas(hasCode_, {";", "{", "=", "()"});
}

void TileMarks::settleRules(Block& block) {
    std::vector<Piece>& rows = block.rows;
    const auto isRule = [](const Piece& row) { return !row.mark.empty() && row.isRule() && row.width() > 5; };
    if (rows.size() < 3 || isRule(rows[1]) || !(isRule(rows.front()) || isRule(rows.back()))) {
        return;
    }
    if (isRule(rows.front()) && isRule(rows.back())) {
        rows.pop_back();
        rows.erase(rows.begin());
        block.notices << tr("The lines above and below the rows were read as comment rules, not as tiles.");
    } else {
        block.notices << tr("A line that could be a comment rule was read as a row, as it is just as long.");
    }
}

void TileMarks::settle(Block& block) {
    settleRules(block);
    std::vector<Piece>& rows = block.rows;
    if (continuesEachLine(block)) {
        for (Piece& row : rows) {
            shorten(row, 0, endsInContinuation(row) && row.text.size() > 1 ? 1 : 0);
        }
        block.notices << tr("The \\ that ends each line was read as a line continuation, not as a mirror.");
    }
    if (Piece& first = rows.front();
        first.mark.empty() && rows.back().mark == "|" && first.text.starts_with('|')) {
        shorten(first, 1, 0);
    }
    const auto found =
        std::ranges::find_if(lineMarks, std::bind_front(startsEachRow, std::span<const Piece>(rows)));
    if (found == lineMarks.end() || std::ranges::all_of(rows, [found](const Piece& row) {
            return row.isRule() || row.width() <= found->size();
        })) {
        return;
    }
    if (!isMark(*found, block)) {
        if (rows.size() > 1 && isOptic(found->front())) {
            block.doubt = tr("Each row starts with %1, which was read as tiles, since no code around the "
                             "rows makes it a comment or a margin.")
                              .arg(toQString(*found));
        }
        return;
    }
    for (Piece& row : rows) {
        shorten(row, row.text.starts_with(*found) && row.mark != *found ? found->size() : 0, 0);
    }
    const std::size_t width = rows[rows.size() / 2].width();
    const auto isRow = [width](const Piece& row) {
        return !row.text.empty() && (!row.isRule() || row.width() == width);
    };
    if (std::ranges::any_of(rows, isRow)) {
        rows.erase(std::find_if(rows.rbegin(), rows.rend(), isRow).base(), rows.end());
        rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    }
    block.notices << tr("The %1 that starts each row was read as a comment or margin mark, not as tiles.")
                         .arg(toQString(*found));
}

} // namespace glowgrid::io
