#include "services/io/rows.h"

#include <map>
#include <utility>

namespace glowgrid::io {
namespace {

class RowFinder {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::RowFinder)
public:
    RowFinder(const Text& text, const Control& control) : text_(text), control_(control) {}

    Rows find() {
        collect();
        vote();
        Rows rows{kind_, {}};
        for (const Candidate& candidate : candidates_) {
            if (belongs(candidate)) {
                rows.pieces.push_back(candidate.piece);
            }
        }
        if (rows.pieces.empty()) {
            throw noGrid();
        }
        rows.pieces = withDamagedNeighbours(rows.pieces);
        return rows;
    }

private:
    struct Candidate {
        Piece piece;
        bool besideWords = false;
    };

    void collect() {
        // Well above the limit on rows, to leave room for the short strings of a program around a grid.
        constexpr std::size_t mostCandidates = std::size_t(4) * maxSide;
        const char* lineEnd = nullptr;
        std::size_t lineStart = 0;
        bool words = false;
        const auto add = [&](const Piece& piece) {
            if (piece.text.data() > lineEnd || !lineEnd) {
                std::string_view rest = text_.view().substr(text_.offsetOf(piece.text.data()));
                lineEnd = takeLine(rest).end();
                lineStart = candidates_.size();
                words = false;
            }
            words = words || !piece.rowLike;
            if (piece.rowLike) {
                candidates_.push_back({piece});
                control_.report(double(text_.offsetOf(piece.text.data())) / double(text_.view().size()));
            }
            for (; words && lineStart < candidates_.size(); ++lineStart) {
                candidates_[lineStart].besideWords = true;
            }
            if (candidates_.size() > mostCandidates) {
                throw Error(tr("The grid has more than %1 rows, which is the limit.").arg(maxSide));
            }
        };
        forEachPiece(text_.view(), add, control_);
    }

    /// The kind and the width that account for most cells.
    void vote() {
        std::size_t digits = 0;
        std::size_t optics = 0;
        std::map<std::size_t, std::size_t> cellsByWidth;
        for (const auto& [piece, besideWords] : candidates_) {
            digits += piece.census.digits;
            optics += isRule(piece) ? 0 : piece.census.optics;
            cellsByWidth[piece.census.cells()] += isRule(piece) ? 1 : piece.census.cells();
        }
        if (cellsByWidth.empty()) {
            throw noGrid();
        }
        kind_ = digits > optics ? Kind::Octopus : Kind::Beam;
        width_ =
            std::ranges::max_element(cellsByWidth, {}, [](const auto& pair) { return pair.second; })->first;
    }

    static bool isRule(const Piece& piece) {
        return piece.text.size() >= 3 && piece.text.find_first_not_of('-') == std::string_view::npos;
    }

    /// A line with no words on it is a row, short of a title's underline among digits. Among words,
    /// short strings such as `"1656"` are part of the code.
    bool belongs(const Candidate& candidate) const {
        const Census& census = candidate.piece.census;
        if (candidate.besideWords) {
            return 2 * (census.symbols(kind_) + census.hashes) > width_;
        }
        return kind_ == Kind::Beam || !isRule(candidate.piece) || census.cells() == width_;
    }

    /// Next to the grid, anything that could be a row is taken for one, to fail with a place later
    /// rather than be skipped.
    bool couldBeRow(const Piece& piece) const {
        const Census& census = piece.census;
        if (piece.rowLike) {
            return piece.enclosure != Enclosure::None && census.strays == 0 && census.symbols(kind_) > 0;
        }
        const auto symbol = [this](char c) { return isSymbol(kind_, c); };
        if (census.separators == 0 && census.cells() == width_ &&
            (2 * census.symbols(kind_) >= width_ ||
             (symbol(piece.text.front()) && symbol(piece.text.back())))) {
            return true;
        }
        // Or a row with words before or after it. Shorter runs of digits are years and answers.
        const std::size_t tellingRun = std::max<std::size_t>(width_ - 1, kind_ == Kind::Beam ? 4 : 5);
        const char* const start = piece.text.data();
        bool leading = piece.enclosure == Enclosure::None && width_ > 1 &&
                       (start == text_.view().data() || start[-1] == '\n' || start[-1] == ' ');
        std::size_t run = 0;
        for (const char c : piece.text.substr(0, 64 * width_)) {
            if (symbol(c)) {
                if (++run >= tellingRun) {
                    return true;
                }
            } else if (!isSeparator(c) || kind_ == Kind::Beam) {
                if (std::exchange(leading, false) && run == width_) {
                    return true;
                }
                run = 0;
            }
        }
        return false;
    }

    /// From the start of the nearest line above `first` that has anything on it.
    std::string_view above(const Piece& first) const {
        const std::string_view before =
            trimmed(text_.view().substr(0, text_.offsetOf(text_.lineAround(first.text.data()).data())));
        return {before.empty() ? text_.view().data() : text_.lineAround(before.end()).data(),
                first.text.data()};
    }

    std::string_view below(const Piece& last) const {
        const char* const lineEnd = text_.lineAround(last.text.data()).end();
        std::string_view after = trimmed(text_.view().substr(text_.offsetOf(lineEnd)));
        return {last.text.end(), after.empty() ? lineEnd : takeLine(after).end()};
    }

    std::vector<Piece> withDamagedNeighbours(const std::vector<Piece>& rows) const {
        const std::string_view around(above(rows.front()).begin(), below(rows.back()).end());
        std::vector<Piece> all;
        auto next = rows.begin();
        const auto add = [&](const Piece& piece) {
            const bool known = next != rows.end() && piece.text.data() == next->text.data();
            next += known ? 1 : 0;
            if (known || (all.size() < 2 * rows.size() + 2 && couldBeRow(piece))) {
                all.push_back(piece);
            }
        };
        const bool bare =
            std::ranges::none_of(candidates_, &Candidate::besideWords) &&
            trimmed(around).size() == std::size_t(rows.back().text.end() - rows.front().text.begin());
        if (bare) {
            return rows;
        }
        forEachPiece(around, add, control_);
        return all;
    }

    Error noGrid() const {
        const std::string_view content = trimmed(text_.view());
        if (content.empty()) {
            return Error(tr("The input is empty: there is no grid in it."));
        }
        return text_.errorAt(content.data(), tr("there is no grid in this text. Expected rows of digits, or "
                                                "rows of . / \\ - and |."));
    }

    const Text& text_;
    const Control& control_;
    std::vector<Candidate> candidates_;
    Kind kind_ = Kind::Beam;
    std::size_t width_ = 0;
};

/// What stands between two rows.
struct Gap {
    std::string_view text;

    std::size_t count(std::string_view what) const {
        std::size_t found = 0;
        for (auto at = text.find(what); at != text.npos; at = text.find(what, at + 1)) {
            ++found;
        }
        return found;
    }

    bool hasBlankLine() const { return count("\n") > 1 || count("\\n") > 1; }

    /// It holds a line of its own, another string, an assignment, or the end of the list of rows.
    bool endsGrid(const Piece& above) const {
        const std::size_t first = text.find('\n');
        const std::size_t last = text.rfind('\n');
        const bool ownLine = first != last && !trimmed(text.substr(first, last - first), " \t\n,;\f").empty();
        const std::string_view code = text.substr(0, first);
        const bool wordsInString = (count("\"") > 2 || count("\\n") > 1) && first == text.npos &&
                                   code.find_first_not_of("\"\\nr+, ") != code.npos;
        const std::size_t ownBrackets = above.enclosure == Enclosure::Brackets ? 1 : 0;
        return ownLine || wordsInString || count("=") > count("+=") || count("]") + count("}") > ownBrackets;
    }
};

} // namespace

Rows findRows(const Text& text, const Control& control) {
    return RowFinder(text, control).find();
}

std::vector<std::size_t> gridStarts(const Rows& rows) {
    const auto gapBefore = [&rows](std::size_t i) {
        return Gap{{rows.pieces[i - 1].text.end(), rows.pieces[i].text.begin()}};
    };
    bool doubleSpaced = true;
    for (std::size_t i = 1; i < rows.pieces.size(); ++i) {
        doubleSpaced = doubleSpaced && gapBefore(i).hasBlankLine();
    }
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 1; i < rows.pieces.size(); ++i) {
        const Gap gap = gapBefore(i);
        if (gap.endsGrid(rows.pieces[i - 1]) || (gap.hasBlankLine() && !doubleSpaced)) {
            starts.push_back(i);
        }
    }
    return starts;
}

} // namespace glowgrid::io
