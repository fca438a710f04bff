#include "services/io/blocks.h"

#include "services/io/gap.h"
#include "services/io/marks.h"
#include "services/io/text.h"

#include <utility>

namespace glowgrid::io {
namespace {

constexpr std::size_t foldedCells = 100;

/// Any two lines of cells that touch belong together, so that a damaged one fails and is not skipped.
bool belongTogether(const Piece& above, const Piece& below, const Gap& gap) {
    const bool firstOfLiteral = above.opensLiteral && below.text.starts_with(above.mark);
    if (gap.endsGrid || (above.mark != below.mark && !firstOfLiteral)) {
        return false;
    }
    const bool sameKind = above.census.kind() == below.census.kind();
    const auto [narrow, wide] = std::minmax({above.width(), below.width()});
    if (above.isRule() != below.isRule()) {
        const Piece& rule = above.isRule() ? above : below;
        const bool noTiles = !sameKind || !rule.mark.empty() || rule.text.front() == '#';
        if (noTiles && (narrow != wide || (!sameKind && !rule.mark.empty())) &&
            (!sameKind || narrow + 1 != wide)) {
            return false;
        }
    }
    if (gap.hasWords) {
        return sameKind && (2 * narrow > wide || gap.sameLead) && wide != foldedCells;
    }
    const bool argument = gap.hasComma && (above.bare != below.bare || above.enclosure != below.enclosure);
    return sameKind || (gap.lineEnds < 2 && !argument);
}

/// As in `1 2 3; 4 5 6`.
bool hasListsBetweenSemicolons(std::string_view line) {
    const std::size_t semicolon = line.find(';');
    return semicolon != line.npos && hasAnyOf(trimmed(line.substr(0, semicolon)), " ,");
}

/// The parts of a piece, if most are longer than one cell; else nothing.
std::vector<Piece> rowsInLine(const Piece& line) {
    std::vector<Piece> rows;
    std::size_t single = 0;
    std::string_view rest = line.text;
    const bool lists = hasListsBetweenSemicolons(rest);
    for (; !rest.empty() && rows.size() <= maxSide && single <= rows.size() / 2 + 8;
         rest = trimmed(rest, padding)) {
        Piece row = line;
        row.text = trimmed(rest.substr(0, rest.find_first_of(lists ? ";" : padding)));
        row.census = Census::of(row.text);
        single += std::size_t(row.width() < 2 || row.text == "\\\\" || (row.census.separators > 0 && !lists));
        rows.push_back(row);
        rest.remove_prefix(row.text.size());
    }
    return 2 * single < rows.size() ? rows : std::vector<Piece>();
}

class Grouper {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::Grouper)
public:
    Grouper(std::string_view text, const Control& control) : text_(text), control_(control), marks_(text) {}

    std::vector<Block> group(std::span<const Piece> pieces) {
        std::vector<const Piece*> chain;
        std::vector<Gap> gaps;
        for (const Piece& piece : pieces) {
            control_.check();
            if (!piece.rowLike) {
                continue;
            }
            if (!chain.empty()) {
                const Gap gap(*chain.back(), piece);
                if (belongTogether(*chain.back(), piece, gap)) {
                    gaps.push_back(gap);
                } else {
                    addChain(std::exchange(chain, {}), std::exchange(gaps, {}));
                }
            }
            chain.push_back(&piece);
        }
        addChain(chain, gaps);
        return std::move(blocks_);
    }

private:
    void addChain(const std::vector<const Piece*>& chain, const std::vector<Gap>& gaps) {
        std::size_t first = 0;
        for (std::size_t i = 0; i < chain.size(); ++i) {
            if (i == gaps.size() || (i > 0 && gaps[i].outweighs(gaps[i - 1])) ||
                (i + 1 < gaps.size() && gaps[i].outweighs(gaps[i + 1]))) {
                addBlock(std::span(chain).subspan(first, i + 1 - first),
                         std::span(gaps).subspan(first, i - first));
                first = i + 1;
            }
        }
    }

    void addBlock(std::span<const Piece* const> rows, std::span<const Gap> gaps) {
        constexpr std::size_t reach = 200;
        const Piece& top = *rows.front();
        const auto start =
            std::size_t((top.bare && !top.mark.empty() ? top.mark : top.text).data() - text_.data());
        const auto end = std::size_t(endOf(rows.back()->text) - text_.data());
        Block block{{},
                    {rows.front(), rows.back() + 1},
                    trimmed(text_.substr(start - std::min(start, reach), std::min(start, reach))),
                    trimmed(text_.substr(end, reach))};
        for (const Piece* row : rows) {
            block.rows.push_back(*row);
        }
        const bool oneList = std::ranges::all_of(
            gaps, [](const Gap& gap) { return gap.hasComma && !gap.hasQuotes && gap.closers == 0; });
        const bool split = oneList && splitLines(block);
        if (block.rows.front().width() < std::size_t(4) * maxSide) {
            marks_.settle(block);
        }
        const Piece& first = block.rows.front();
        const bool listed = first.census.separators > 0;
        block.likeCode = split || (listed && (!first.bare || block.sealed())) ||
                         std::ranges::any_of(gaps, [](const Gap& gap) {
                             return gap.hasWords || (gap.hasComma && (!gap.hasQuotes || gap.lineEnds == 0));
                         });
        const bool oneString = std::ranges::all_of(gaps, [](const Gap& gap) {
            return gap.hasQuotes && !gap.hasComma && !gap.hasWords && !gap.hasEscapes;
        });
        const bool wrapped = listed ? oneList && !split && block.sealed() : oneString;
        if (block.rows.size() == 1 || (wrapped && first.width() != 10)) {
            fold(block, listed);
        }
        blocks_.push_back(std::move(block));
    }

    static bool splitLines(Block& block) {
        std::vector<Piece> rows;
        for (const Piece& line : block.rows) {
            const std::vector<Piece> parts =
                line.census.separators > 0 || !rows.empty() ? rowsInLine(line) : std::vector<Piece>();
            if (parts.empty() || rows.size() > maxSide) {
                break;
            }
            rows.insert(rows.end(), parts.begin(), parts.end());
        }
        const bool whole = !rows.empty() && (rows.size() > maxSide ||
                                             endOf(rows.back().text) == endOf(block.rows.back().text));
        if (!whole || rows.size() == block.rows.size()) {
            return false;
        }
        block.rows = std::move(rows);
        return true;
    }

    static void fold(Block& block, bool listed) {
        const Piece& first = block.rows.front();
        if (block.cells() != foldedCells || block.kind() != Kind::Octopus) {
            return;
        }
        block.folded = block.rows.size() > 1 || (first.enclosure == Enclosure::Quotes && !listed);
        block.notices << (block.folded ? tr("The 100 digits were read as 10 rows of 10.")
                                       : tr("The 100 digits were read as one row. For 10×10, break the line "
                                            "after every tenth."));
    }

    std::string_view text_;
    const Control& control_;
    TileMarks marks_;
    std::vector<Block> blocks_;
};

} // namespace

Kind Block::kind() const {
    Census all;
    for (const Piece& row : rows) {
        all.digits += row.census.digits;
        all.optics += row.census.optics;
        all.drawn += row.census.drawn;
    }
    return all.kind();
}

std::size_t Block::cells() const {
    std::size_t all = 0;
    for (const Piece& row : rows) {
        all += row.width();
    }
    return all;
}

bool Block::sealed() const {
    const std::string_view opener = trimmed(before, "\\");
    const std::string_view closer = trimmed(after, ",\\nr \n\t");
    return !opener.empty() && isOneOf(opener.back(), "\"'`([{>") && hasAnyOf(closer.substr(0, 1), "\"'`)]}<");
}

std::vector<Block> groupIntoBlocks(std::string_view text, std::span<const Piece> pieces,
                                   const Control& control) {
    return Grouper(text, control).group(pieces);
}

} // namespace glowgrid::io
