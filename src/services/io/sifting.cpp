#include "services/io/sifting.h"

#include "services/io/neighbours.h"

#include <set>

namespace glowgrid::io {
namespace {

/// All of one alphabet, and if it is a list, one of single cells.
bool isTidyRow(const Piece& row, Kind kind) {
    return row.census.symbols(kind) == row.width() &&
           (row.census.separators == 0 || row.width() <= row.census.separators + 1 || kind == Kind::Beam);
}

/// What a block is judged by.
struct Shape {
    explicit Shape(const Block& block)
        : kind(block.kind()), cells(block.cells()), height(block.folded ? 10 : block.rows.size()) {
        std::vector<std::size_t> widths;
        std::size_t tidyRows = 0;
        Census all;
        for (const Piece& row : block.rows) {
            widths.push_back(row.width());
            tidyRows += std::size_t(isTidyRow(row, kind));
            all.drawn += row.census.drawn;
            all.strays += row.census.strays;
        }
        std::ranges::sort(widths);
        width = block.folded ? 10 : widths[widths.size() / 2];
        ragged = widths.front() != widths.back();
        tidy = 2 * tidyRows > block.rows.size();
        map = kind == Kind::Beam && all.drawn > 0 && all.strays == 0;
        rules = std::ranges::all_of(block.rows, &Piece::isRule);
    }

    bool atLeast(std::size_t side) const { return width >= side && height >= side; }
    bool twoAnswers() const { return kind == Kind::Octopus && height == 2 && ragged && width < 6; }

    Kind kind;
    std::size_t cells;
    std::size_t height;
    std::size_t width;
    bool ragged;
    bool tidy;
    bool map;
    bool rules;
};

/// It would be taken for a grid even in the middle of a program.
bool isConvincing(const Block& block, const Shape& shape) {
    const std::size_t leastSide = !block.likeCode ? 2 : (shape.kind == Kind::Beam ? 3 : 5);
    return shape.atLeast(leastSide) && !shape.rules && !shape.twoAnswers() &&
           (shape.tidy || (!block.likeCode && shape.atLeast(3)) || (shape.map && !block.likeCode));
}

class Sifter {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::Sifter)
public:
    Sifter(const Text& text, std::span<const Piece> pieces, std::vector<Block> blocks)
        : text_(text), pieces_(pieces), blocks_(std::move(blocks)), shapes_(blocks_.begin(), blocks_.end()) {}

    std::vector<Block> sift() {
        findMain();
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            if (i == main_ || standsBesideMain(blocks_[i], shapes_[i])) {
                kept.push_back(i);
            }
        }
        dropMaps(kept);
        if (kept.size() > maxGridsInText) {
            throw Error(tr("The text has more than %1 grids, which is the limit.").arg(maxGridsInText));
        }
        addDamagedRows(main_);
        std::erase_if(kept, [this](std::size_t i) { return taken_.contains(i); });
        std::vector<Block> grids;
        for (const std::size_t i : kept) {
            if (i != main_) {
                addDamagedRows(i);
            }
            grids.push_back(blocks_[i]);
        }
        return grids;
    }

private:
    /// The one that is most like a grid. The others are measured against it.
    void findMain() {
        const auto rank = [this](std::size_t i) {
            return std::tuple(isConvincing(blocks_[i], shapes_[i]), !shapes_[i].rules,
                              !shapes_[i].twoAnswers(), shapes_[i].cells);
        };
        for (std::size_t i = 1; i < blocks_.size(); ++i) {
            main_ = rank(i) > rank(main_) ? i : main_;
        }
        if (blocks_.empty() || !(isConvincing(blocks_[main_], shapes_[main_]) || isMostOfTheText())) {
            const std::string_view content = trimmed(text_.view());
            throw content.empty()
                ? Error(tr("The input is empty: there is no grid in it."))
                : text_.errorAt(content.data(), tr("there is no grid in this text. Expected rows "
                                                   "of digits, or rows of . / \\ - and |."));
        }
    }

    bool isMostOfTheText() const {
        constexpr std::size_t mostOtherLines = 5;
        const Block& block = blocks_[main_];
        const Piece& first = block.rows.front();
        const bool arguments =
            block.rows.size() == 1 && first.enclosure != Enclosure::Quotes && first.lead.ends_with('(');
        if (arguments || (shapes_[main_].rules && !first.mark.empty())) {
            return false;
        }
        std::size_t lines = 0;
        for (std::string_view rest = text_.view(); !rest.empty();) {
            lines += std::size_t(!trimmed(takeLine(rest), padding).empty());
        }
        return lines <= block.rows.back().line - first.line + 1 + mostOtherLines;
    }

    bool standsBesideMain(const Block& block, const Shape& shape) const {
        const Shape& main = shapes_[main_];
        const bool sameKind = shape.kind == main.kind;
        if (shape.rules) {
            return sameKind && shape.width == main.width && block.rows.front().mark.empty() &&
                   blocks_[main_].rows.back().mark.empty() && block.rows.front().text.front() != '#' &&
                   isNearMain(block) && !blocks_[main_].sealed();
        }
        if (!shape.atLeast(2)) {
            return couldBeStrayRow(block, shape);
        }
        const bool below = block.rows.front().line > blocks_[main_].rows.front().line;
        const bool answers = shape.kind == Kind::Octopus && shape.height == 2 && shape.width < 7 &&
                             (sameKind ? 2 * shape.width <= main.width ||
                                             (shape.ragged && (shape.width != main.width || block.likeCode))
                                       : below || shape.ragged);
        if (answers) {
            return false;
        }
        if (!block.likeCode) {
            return shape.tidy || shape.cells >= main.cells || (sameKind && shape.width == main.width);
        }
        return shape.tidy &&
               (shape.atLeast(5) || (sameKind && (shape.atLeast(3) || 2 * shape.cells > main.cells ||
                                                  shape.width == main.width)));
    }

    bool couldBeStrayRow(const Block& block, const Shape& shape) const {
        const Shape& main = shapes_[main_];
        const Piece& row = block.rows.front();
        const Piece& model = blocks_[main_].rows.back();
        const bool plainLine = row.bare && row.mark.empty() && !block.likeCode;
        if (shape.kind != main.kind) {
            return plainLine && shape.tidy && shape.cells > std::max<std::size_t>(main.cells, 6);
        }
        const bool nearlyAsWide = 2 * shape.width > main.width && (shape.tidy || shape.width == main.width);
        const bool alike = row.enclosure == model.enclosure || shape.width == main.width;
        return nearlyAsWide && ((plainLine && !blocks_[main_].sealed() && model.mark.empty()) ||
                                (isNearMain(block) && alike));
    }

    bool isNearMain(const Block& block) const {
        constexpr std::size_t near = 3;
        const Block& main = blocks_[main_];
        return block.rows.front().line <= main.rows.back().line + near &&
               main.rows.front().line <= block.rows.back().line + near;
    }

    /// Where there is a grid, a map is its answer. Alone it stays, to be refused as what it is.
    void dropMaps(std::vector<std::size_t>& kept) {
        std::set<std::size_t> heights;
        for (const std::size_t i : kept) {
            if (!shapes_[i].map && shapes_[i].height > 1) {
                heights.insert(shapes_[i].height);
            }
        }
        const auto hashesAndDots = [](const Piece& row) { return hasOnly(row.text, "#. "); };
        std::erase_if(kept, [&](std::size_t i) {
            return shapes_[i].map && !heights.empty() &&
                   (heights.contains(shapes_[i].height) ||
                    std::ranges::all_of(blocks_[i].rows, hashesAndDots));
        });
        if (std::ranges::find(kept, main_) == kept.end()) {
            main_ = *std::ranges::max_element(kept, {}, [this](std::size_t i) { return shapes_[i].cells; });
        }
    }

    void addDamagedRows(std::size_t index) {
        Block& grid = blocks_[index];
        const auto damagedRow = [&](const Piece& piece, std::size_t itsBlock) {
            const bool alone = piece.rowLike && blocks_[itsBlock].pieces.size() == 1;
            std::optional<Piece> row = asDamagedRow(piece, alone, grid, shapes_[index].width);
            if (row && alone) {
                taken_.insert(itsBlock);
            }
            return row;
        };
        const auto first = std::size_t(grid.pieces.data() - pieces_.data());
        const std::size_t next = first + grid.pieces.size();
        if (const auto row = first > 0 ? damagedRow(pieces_[first - 1], index - 1) : std::nullopt) {
            grid.rows.insert(grid.rows.begin(), *row);
        }
        if (const auto row = next < pieces_.size() ? damagedRow(pieces_[next], index + 1) : std::nullopt) {
            grid.rows.push_back(*row);
        }
    }

    const Text& text_;
    std::span<const Piece> pieces_;
    std::vector<Block> blocks_;
    std::vector<Shape> shapes_;
    std::size_t main_ = 0;
    /// Blocks of one row that turned out to be a damaged row of another.
    std::set<std::size_t> taken_;
};

} // namespace

std::vector<Block> siftGrids(const Text& text, std::span<const Piece> pieces, std::vector<Block> blocks) {
    return Sifter(text, pieces, std::move(blocks)).sift();
}

} // namespace glowgrid::io
