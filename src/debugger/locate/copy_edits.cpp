// Code is pasted for each part, side or neighbour, and then one copy loses a line or misses a change.

#include "debugger/locate/edit.h"

#include <map>

namespace glowgrid::debug::locate {
namespace {

class CopyEditor {
public:
    explicit CopyEditor(const Source& source) : source_(source) {}

    std::vector<Edit> all() && {
        constexpr qsizetype shortestTelling = 16;
        constexpr std::size_t mostCopies = 4;
        std::map<QString, std::vector<int>> copies;
        for (int index = 0; index < std::ssize(source_.statements); ++index) {
            if (isCode(index)) {
                copyToLikeBlocks(index);
                copies[codeOf(index)].push_back(index);
            }
        }
        for (const auto& [code, places] : copies) {
            for (const int to : code.size() >= shortestTelling && places.size() <= mostCopies
                                    ? places
                                    : std::vector<int>()) {
                for (const int from : places) {
                    copyNeighbours(from, to, Side::Before);
                    copyNeighbours(from, to, Side::After);
                }
            }
        }
        return std::move(edits_);
    }

private:
    bool isCode(int index) const {
        const Statement& statement = source_.statement(index);
        return statement.runs && !source_.isDefinition(index) &&
               (source_[statement.end].firstOnLine || statement.end == source_.size());
    }

    QString codeOf(int index) const { return source_.textOf(source_.statement(index)).simplified(); }
    QString firstWord(int index) const { return source_[source_.statement(index).first].text; }

    /// Those of its block on that side of it, the nearest first.
    std::vector<int> neighbours(int index, Side side) const {
        std::vector<int> row = source_.siblings(index);
        if (side == Side::Before) {
            std::ranges::reverse(row);
        }
        row.erase(row.begin(), std::ranges::find(row, index) + 1);
        row.erase(std::ranges::find_if_not(row, std::bind_front(&CopyEditor::isCode, this)), row.end());
        return row;
    }

    /// Blocks side by side whose statements start alike, but for one that is missing.
    void copyToLikeBlocks(int index) {
        const int parent = source_.statement(index).parent;
        if (parent < 0 || source_.isDefinition(parent) || !source_.statement(index).children.empty() ||
            !source_.mayHaveRun(index)) {
            return;
        }
        std::vector<int> rest = source_.statement(parent).children;
        const auto position = std::size_t(std::ranges::find(rest, index) - rest.begin());
        std::erase(rest, index);
        const auto start = std::bind_front(&CopyEditor::firstWord, this);
        for (const int block : source_.siblings(parent)) {
            const std::vector<int>& other = source_.statement(block).children;
            if (!other.empty() && source_.mayHaveRun(block) &&
                std::ranges::equal(rest, other, {}, start, start)) {
                const int beside = other[std::min(position, other.size() - 1)];
                edits_.push_back({EditKind::Reset,
                                  2,
                                  source_.statement(beside).first,
                                  {source_.inserted(source_.unindented(index), beside,
                                                    position < other.size() ? Side::Before : Side::After)}});
            }
        }
    }

    /// The two statements are the same, and the code beside them is not.
    void copyNeighbours(int from, int to, Side side) {
        constexpr std::size_t mostStatements = 3;
        constexpr qsizetype longest = 1000;
        const std::vector<int> theirs = neighbours(from, side);
        const std::vector<int> own = neighbours(to, side);
        if (source_.statement(from).parent == source_.statement(to).parent || !source_.mayHaveRun(to) ||
            theirs.empty() || (!own.empty() && codeOf(own[0]) == codeOf(theirs[0]))) {
            return;
        }
        const double weight = source_.statement(to).children.empty() ? 0.3 : 1;
        if (!own.empty() && firstWord(own[0]) == firstWord(theirs[0])) {
            Replacement change = source_.linesOf(own[0]);
            change.text = source_.inserted(source_.unindented(theirs[0]), own[0], Side::Before).text;
            edits_.push_back({EditKind::Presence, weight / 2, source_.statement(own[0]).first, {change}});
        }
        QStringList lines;
        for (const int index : std::span(theirs).first(std::min(theirs.size(), mostStatements))) {
            lines.insert(side == Side::Before ? 0 : lines.size(), source_.unindented(index));
            if (const QString text = lines.join(u'\n'); text.size() <= longest) {
                edits_.push_back({EditKind::Presence,
                                  weight / double(lines.size()),
                                  source_.statement(to).first,
                                  {source_.inserted(text, to, side)}});
            }
        }
    }

    const Source& source_;
    std::vector<Edit> edits_;
};

} // namespace

std::vector<Edit> copyEdits(const Source& source) {
    return CopyEditor(source).all();
}

} // namespace glowgrid::debug::locate
