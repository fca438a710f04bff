#include "glowgrid/core/grid.h"

#include "glowgrid/core/memory.h"

#include <stdexcept>

namespace glowgrid {
namespace {

Size withinLimits(Size size) {
    if (size.width < 1 || size.height < 1 || size.width > maxSide || size.height > maxSide) {
        throw std::invalid_argument("a grid's sides must be 1 to " + std::to_string(maxSide));
    }
    return size;
}

// Comparisons with every symbol, rather than a search or a table, so that the compiler vectorises the loop.
template <Kind kind>
bool decode(const char* text, std::span<Cell> row) {
    constexpr auto symbols = alphabet(kind);
    Cell seen = 0;
    for (Cell& cell : row) {
        const char symbol = *text++;
        Cell found = Cell(-1);
        for (std::size_t i = 0; i < symbols.size(); ++i) {
            found += symbol == symbols[i] ? Cell(i + 1) : Cell(0);
        }
        cell = found;
        seen |= found;
    }
    return seen != Cell(-1);
}

} // namespace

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
    const Kind kind = cellOf(Kind::Octopus, text.front()) ? Kind::Octopus : Kind::Beam;
    const auto side = [](std::size_t length) { return int(std::min<std::size_t>(length, maxSide + 1)); };
    Grid grid(kind, {side(stride - 1), side((text.size() + 1) / stride)});
    for (int y = 0; y < grid.height(); ++y) {
        const auto line = text.substr(y * stride, stride);
        if (!(kind == Kind::Beam ? decode<Kind::Beam> : decode<Kind::Octopus>)(line.data(), grid.row(y))) {
            throw std::invalid_argument("a character is outside the grid's alphabet");
        }
        if (line.size() == stride && line.back() != '\n') {
            throw std::invalid_argument("the text is not a rectangle");
        }
    }
    return grid;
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
