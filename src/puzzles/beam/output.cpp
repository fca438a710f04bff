#include "puzzles/beam/output.h"

#include "services/compare/output_lines.h"

#include <QRegularExpression>

#include <set>

namespace glowgrid::debug {
namespace {

/// Neighbouring lines that hold only what maps are made of.
struct MapBlock {
    std::vector<std::string> rows;
    std::vector<const char*> starts;

    bool has(std::string_view symbols) const {
        return std::ranges::any_of(
            rows, [symbols](const std::string& row) { return row.find_first_of(symbols) != row.npos; });
    }
    bool showsBeam() const { return has("#><^v"); }
    bool hasSize(Size size) const {
        return std::ssize(rows) == size.height && std::ranges::all_of(rows, [size](const std::string& row) {
                   return std::ssize(row) == size.width;
               });
    }
};

/// Without the spaces and list punctuation between its tiles; empty if it is no row of a map.
std::string mapRow(const QString& line) {
    std::string row = line.toStdString();
    std::erase_if(row,
                  [](char c) { return std::string_view(" \t,'\"[]").find(c) != std::string_view::npos; });
    return row.find_first_not_of(".#><^v234/\\-|") == row.npos ? row : std::string();
}

std::vector<MapBlock> mapBlocks(const io::Text& text, const Grid& grid, const Control& control) {
    const Size size = grid.size();
    const std::string rule(std::size_t(size.width), '-');
    const bool gridHasRule = grid.text().find(rule) != std::string::npos;
    std::vector<MapBlock> blocks(1);
    forEachOutputLine(text, control, [&](const QString& line, const char* start) {
        std::string row = mapRow(line);
        // A rule of dashes, a count or a pair such as 2,3 is made of the same characters.
        const bool chance = row.find_first_not_of("-234") == row.npos &&
                            (std::ssize(row) != size.width || line.contains(u',') ||
                             blocks.back().hasSize(size) || (row == rule && !gridHasRule));
        if (!chance) {
            blocks.back().rows.push_back(std::move(row));
            blocks.back().starts.push_back(start);
        } else if (!blocks.back().rows.empty()) {
            blocks.emplace_back();
        }
    });
    return blocks;
}

BeamOutput readMap(const io::Text& text, const MapBlock& block, const Grid& grid) {
    const bool arrowMap = block.has("><^v234");
    BeamOutput output{
        arrowMap ? OutputForm::ArrowMap : OutputForm::HashMap, {}, {}, Plane<char>(grid.size())};
    bool hashOnOptic = false;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const char symbol = block.rows[std::size_t(y)][std::size_t(x)];
            const bool optic = cellOf(Kind::Beam, char32_t(symbol)).value_or(0) != 0;
            if (optic && symbol != grid.symbol({x, y})) {
                throw text.errorAt(block.starts[std::size_t(y)],
                                   tr("this map is of another grid: it has %1 at %2, where the grid has %3.")
                                       .arg(QChar::fromLatin1(symbol), spelled(Point{x, y}),
                                            QChar::fromLatin1(grid.symbol({x, y}))));
            }
            hashOnOptic = hashOnOptic || (symbol == '#' && grid.tile({x, y}) != Tile::Empty);
            output.tiles[{x, y}] = optic ? BeamOutput::unknown : symbol;
        }
    }
    if (hashOnOptic) {
        std::ranges::replace(output.tiles.cells(), BeamOutput::unknown, '.');
    }
    output.reading = (arrowMap ? tr("Read the arrow map that starts on line %1.")
                               : tr("Read the # map that starts on line %1."))
                         .arg(text.lineNumber(block.starts.front()));
    if (std::ranges::count(output.tiles.cells(), BeamOutput::unknown) > 0) {
        output.reading += u' ' + tr("It does not show whether optics are lit, so they are not compared.");
    }
    return output;
}

io::Error misshapenMap(const io::Text& text, const MapBlock& block, Size size) {
    const auto odd = std::ranges::find_if(
        block.rows, [size](const std::string& row) { return std::ssize(row) != size.width; });
    if (odd == block.rows.end()) {
        return text.errorAt(block.starts.front(),
                            tr("expected a map of %1 rows, like the grid, but found %2.")
                                .arg(size.height)
                                .arg(block.rows.size()));
    }
    return text.errorAt(block.starts[std::size_t(odd - block.rows.begin())],
                        tr("expected %1 tiles in a row of the map, like the grid, but found %2.")
                            .arg(size.width)
                            .arg(odd->size()));
}

struct Pairs {
    std::set<std::pair<int, int>> all;
    /// What labels such as `x:` or `row=` say.
    std::optional<Axes> labelled;
};

Pairs readPairs(const io::Text& text, const Control& control) {
    static const QString pair =
        R"((?:["']?\b(x|y|r|c|row|col|column)\b["']?\s*[:=]\s*)?(?<![\w.-])(-?\d{1,9}))"
        R"((?:\s*,\s*|\s+)(?:["']?\w+["']?\s*[:=]\s*)?(-?\d{1,9})(?!\w|\.\d))";
    // In a tuple or alone on a line, a pair may be followed by its heading, as numbers or as a second pair.
    static const QString heading =
        R"((?:(?:[\s,]+-?\d+){1,2}\s*(?=[)\]}]|$)|[)\]],\s*[(\[]-?[01],\s*-?[01][)\]](?=[)\]])))";
    static const QRegularExpression pattern(u"(?|(?:^\\s*|(?<=[(\\[{]))%1%2|%1)"_qs.arg(pair, heading),
                                            QRegularExpression::CaseInsensitiveOption);
    Pairs pairs;
    forEachOutputLine(text, control, [&](const QString& line, const char*) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
            control.check();
            pairs.all.emplace(match.capturedView(2).toInt(), match.capturedView(3).toInt());
            if (const QStringView label = match.capturedView(1); !label.isEmpty()) {
                pairs.labelled =
                    QStringView(u"xc").contains(label.front().toLower()) ? Axes::XY : Axes::RowColumn;
            }
        }
    });
    return pairs;
}

Point pointOf(std::pair<int, int> pair, Axes axes) {
    return axes == Axes::XY ? Point{pair.first, pair.second} : Point{pair.second, pair.first};
}

BeamOutput placePairs(const Pairs& pairs, const Plane<beam::Directions>& truth, std::optional<Axes> asked) {
    const auto hits = [&](Axes axes) {
        return std::ranges::count_if(pairs.all, [&](std::pair<int, int> pair) {
            return truth.contains(pointOf(pair, axes)) && truth[pointOf(pair, axes)].any();
        });
    };
    const auto lead = hits(Axes::RowColumn) - hits(Axes::XY);
    const Axes axes = asked.value_or(pairs.labelled.value_or(lead > 0 ? Axes::RowColumn : Axes::XY));
    const QString why = asked            ? tr("as asked")
                        : pairs.labelled ? tr("as they are labelled")
                        : lead != 0      ? tr("which fits better")
                                         : tr("though row,column fits as well");
    BeamOutput output{OutputForm::Coordinates, axes,
                      tr("Read the coordinates as %1 from 0, %2.")
                          .arg(axes == Axes::XY ? tr("x,y") : tr("row,column"), why),
                      Plane<char>(truth.size(), '.')};
    for (const auto& pair : pairs.all) {
        if (const Point point = pointOf(pair, axes); truth.contains(point)) {
            output.tiles[point] = '#';
        } else {
            output.outside.push_back(point);
        }
    }
    return output;
}

} // namespace

BeamOutput readBeamOutput(const io::Text& text, const Grid& grid, const Plane<beam::Directions>& truth,
                          std::optional<Axes> axes, const Control& control) {
    const std::vector<MapBlock> blocks = mapBlocks(text, grid, control);
    const auto last = [&blocks](const auto& suits) {
        const auto found = std::find_if(blocks.rbegin(), blocks.rend(), suits);
        return found == blocks.rend() ? nullptr : &*found;
    };
    if (const MapBlock* map =
            last([&](const MapBlock& b) { return b.hasSize(grid.size()) && b.showsBeam(); })) {
        return readMap(text, *map, grid);
    }
    if (const MapBlock* map = last([](const MapBlock& b) { return b.showsBeam() && b.rows.size() > 1; })) {
        throw misshapenMap(text, *map, grid.size());
    }
    if (const Pairs pairs = readPairs(text, control); !pairs.all.empty()) {
        return placePairs(pairs, truth, axes);
    }
    if (const MapBlock* map = last([&](const MapBlock& b) { return b.hasSize(grid.size()); })) {
        return readMap(text, *map, grid);
    }
    throw io::Error(tr("The output has no %1 map of # and . or of arrows, and no coordinates such as 3,4.")
                        .arg(spelled(grid.size())));
}

} // namespace glowgrid::debug
