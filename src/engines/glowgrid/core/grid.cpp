#include "glowgrid/core/grid.h"

#include "glowgrid/core/memory.h"

#include <cstring>
#include <stdexcept>

namespace glowgrid {
namespace {

Size withinLimits(Size size) {
    if (size.width < 1 || size.height < 1 || size.width > maxSide || size.height > maxSide) {
        throw std::invalid_argument("a grid's sides must be 1 to " + std::to_string(maxSide));
    }
    return size;
}

/// Turns characters into cells in place. False if any is outside the alphabet. Comparing with every symbol is
/// what compilers can vectorise, where a table is not.
template <Kind kind>
bool decode(std::span<Cell> cells) {
    constexpr auto symbols = alphabet(kind);
    Cell highest = 0;
    for (Cell& cell : cells) {
        Cell place = UINT8_MAX;
        for (std::size_t i = 0; i < symbols.size(); ++i) {
            place += Cell(-int(cell == Cell(symbols[i])) & int(i + 1));
        }
        cell = place;
        highest = std::max(highest, place);
    }
    return highest < symbols.size();
}

bool decodeAny(Kind kind, std::span<Cell> cells) {
    return std::ranges::all_of(cells, [kind](Cell& cell) {
        const std::optional<Cell> value = cellOf(kind, cell);
        cell = value.value_or(0);
        return value.has_value();
    });
}

/// By Kind.
std::vector<Spelling>& spellings() {
    static std::vector<Spelling> all{{name(Kind::Beam), alphabet(Kind::Beam)},
                                     {name(Kind::Octopus), alphabet(Kind::Octopus)}};
    return all;
}

} // namespace

Kind addKind(Spelling spelling) {
    if (std::ranges::any_of(spelling.alphabet, [](char symbol) { return kindWith(symbol).has_value(); })) {
        throw std::invalid_argument("another kind of grid has one of these symbols");
    }
    spellings().push_back(spelling);
    return Kind(spellings().size() - 1);
}

Spelling spellingOf(Kind kind) {
    return spellings().at(std::size_t(kind));
}

std::optional<Kind> kindWith(char symbol) {
    const auto found = std::ranges::find_if(spellings(), [symbol](Spelling kind) {
        return kind.alphabet.find(symbol) != std::string_view::npos;
    });
    return found == spellings().end() ? std::nullopt : std::optional(Kind(found - spellings().begin()));
}

Grid::Grid(Kind kind, Size size, Cell value) : Plane(blankPlane<Cell>(withinLimits(size))), kind_(kind) {
    if (value != 0) {
        std::ranges::fill(cells(), value);
    }
}

Grid Grid::fromText(std::string_view text) {
    if (text.ends_with('\n')) {
        text.remove_suffix(1);
    }
    const std::size_t stride = std::min(text.find('\n'), text.size()) + 1;
    if (text.empty() || (text.size() + 1) % stride != 0) {
        throw std::invalid_argument("the text is not a rectangle");
    }
    const Kind kind = kindWith(text.front()).value_or(Kind::Beam);
    const auto side = [](std::size_t length) { return int(std::min<std::size_t>(length, maxSide + 1)); };
    Grid grid(kind, {side(stride - 1), side((text.size() + 1) / stride)});
    for (int y = 0; y < grid.height(); ++y) {
        const auto line = text.substr(y * stride, stride);
        std::memcpy(grid.row(y).data(), line.data(), grid.width());
        if (line.size() == stride && line.back() != '\n') {
            throw std::invalid_argument("the text is not a rectangle");
        }
    }
    if (!(kind == Kind::Beam      ? decode<Kind::Beam>(grid.cells())
          : kind == Kind::Octopus ? decode<Kind::Octopus>(grid.cells())
                                  : decodeAny(kind, grid.cells()))) {
        throw std::invalid_argument("a character is outside the grid's alphabet");
    }
    return grid;
}

void Grid::setRules(Rules rules) {
    if (rules.threshold < 1 || rules.threshold > 9) {
        throw std::invalid_argument("the threshold must be 1 to 9");
    }
    rules_ = rules;
}

void Grid::require(Kind kind) const {
    if (kind != kind_) {
        throw std::invalid_argument("the " + std::string(name(kind)) +
                                    " engine was given a grid of the other kind");
    }
}

std::string Grid::text() const {
    const auto symbols = alphabet(kind_);
    std::string result(size().area() + height(), '\n');
    auto out = result.begin();
    for (int y = 0; y < height(); ++y) {
        out = std::ranges::transform(row(y), out, [symbols](Cell cell) { return symbols[cell]; }).out + 1;
    }
    return result;
}

} // namespace glowgrid
