#include "glowgrid/core/grid.h"

#include <stdexcept>

namespace glowgrid {
namespace {

Size withinLimits(Size size) {
    if (size.width < 1 || size.height < 1 || size.width > maxSide || size.height > maxSide) {
        throw std::invalid_argument("a grid's sides must be 1 to " + std::to_string(maxSide));
    }
    return size;
}

} // namespace

Grid::Grid(Kind kind, Size size, Cell value) : Plane(withinLimits(size), value), kind_(kind) {}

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
        for (int x = 0; x < grid.width(); ++x) {
            const auto cell = cellOf(kind, line[x]);
            if (!cell) {
                throw std::invalid_argument("a character is outside the grid's alphabet");
            }
            grid[{x, y}] = *cell;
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
