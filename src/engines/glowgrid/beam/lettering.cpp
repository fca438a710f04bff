// A beam that keeps to the outside of a tree passes all of it and comes back to the root. So each character
// is drawn in blocks of 2×2 tiles, the blocks are joined into a tree, and mirrors lead one beam round it:
// that lights every tile of the character and no other. The characters stand on stems above a rail, which is
// the bottom of a frame round the grid.

#include "glowgrid/beam/lettering.h"

#include "glowgrid/beam/font.h"
#include "glowgrid/beam/optics.h"

#include <numeric>

namespace glowgrid::beam {
namespace {

/// In blocks. A dot of the font is 2×2 of them.
constexpr int stemLength = 2;
constexpr int letterGap = 2;
constexpr int spaceWidth = 6;
constexpr int frameGap = 3;

/// A character in blocks, with its stem.
using Shape = Plane<std::uint8_t>;

Shape shapeOf(const Plane<Ink>& glyph) {
    Shape shape({2 * glyph.width(), 2 * glyph.height() + stemLength});
    const auto isStroke = [&](Point dot) { return glyph.contains(dot) && glyph[dot] == Ink::Stroke; };
    for (int y = 0; y < 2 * glyph.height(); ++y) {
        for (int x = 0; x < shape.width(); ++x) {
            const Point dot{x / 2, y / 2};
            const Point side{x % 2 == 0 ? -1 : 1, 0};
            const Point end{0, y % 2 == 0 ? -1 : 1};
            // Filling in beside two dots that meet at a corner joins them, and smooths the slope.
            const bool slope = isStroke(dot + side) && isStroke(dot + end) && !isStroke(dot + side + end);
            shape[{x, y}] = std::uint8_t(isStroke(dot) || slope || (glyph[dot] == Ink::Thread && x % 2 == 0));
        }
    }
    const auto foot = shape.row(2 * glyph.height() - 1);
    const auto stem = int(std::ranges::find(foot, 1) - foot.begin());
    for (int y = 2 * glyph.height(); y < shape.height(); ++y) {
        shape[{stem, y}] = 1;
    }
    return shape;
}

/// For each block, the ways in which the tree goes on. Long straight runs are joined first, so that the beam
/// follows the strokes.
Plane<Directions> treeOf(const Shape& shape) {
    struct Run {
        Point start;
        Direction way;
        int length;
    };
    const auto inked = [&](Point block) { return shape.contains(block) && shape[block] != 0; };
    std::vector<Run> runs;
    for (std::size_t i = 0; i < shape.size().area(); ++i) {
        const Point start{int(i) % shape.width(), int(i) / shape.width()};
        for (const Direction way : {Direction::East, Direction::South}) {
            Run run{start, way, 0};
            for (Point at = start; inked(at) && !inked(start - offset(way)); at = at + offset(way)) {
                ++run.length;
            }
            runs.push_back(run);
        }
    }
    std::ranges::stable_sort(runs, std::greater(), &Run::length);

    Plane<Directions> tree(shape.size());
    Plane<int> pieces(shape.size());
    std::iota(pieces.cells().begin(), pieces.cells().end(), 0);
    for (auto [at, way, length] : runs) {
        for (; length > 1; --length, at = at + offset(way)) {
            if (const int one = pieces[at], other = pieces[at + offset(way)]; one != other) {
                std::ranges::replace(pieces.cells(), other, one);
                tree[at] |= way;
                tree[at + offset(way)] |= opposite(way);
            }
        }
    }
    return tree;
}

void turn(Grid& grid, Point at, Direction from, Direction to) {
    if (from != to) {
        grid[at] = Cell(exits(Tile::Slash, from).has(to) ? Tile::Slash : Tile::Backslash);
    }
}

/// Leads the beam off the rail, clockwise round the shape, and back on.
void outline(Grid& grid, const Shape& shape, Point corner) {
    Plane<Directions> tree = treeOf(shape);
    const auto foot = shape.row(shape.height() - 1);
    const Point root{int(std::ranges::find(foot, 1) - foot.begin()), shape.height() - 1};
    tree[root] |= Direction::South;

    Point at{2 * root.x, 2 * shape.height()};
    Direction heading = Direction::North;
    turn(grid, corner + at, Direction::East, heading);
    for (at = at + offset(heading); at.y < 2 * shape.height(); at = at + offset(heading)) {
        // Each tile of a block has one way out of it; if the tree does not go there, the beam keeps inside.
        constexpr std::array outwards{Direction::North, Direction::East, Direction::West, Direction::South};
        const Direction out = outwards[at.y % 2 * 2 + at.x % 2];
        const Direction way = tree[{at.x / 2, at.y / 2}].has(out) ? out : Direction((unsigned(out) + 1) % 4);
        turn(grid, corner + at, heading, way);
        heading = way;
    }
    turn(grid, corner + at, heading, Direction::East);
}

std::string checkedCapitals(std::string_view text) {
    std::string capitals(text);
    for (char& character : capitals) {
        character = character >= 'a' && character <= 'z' ? char(character - 'a' + 'A') : character;
    }
    if (capitals.find_first_not_of(writableCharacters) != std::string::npos) {
        throw std::invalid_argument("the beam can write only A to Z, digits, spaces and . , ! ? +");
    }
    if (capitals.size() > maxLetters) {
        throw std::invalid_argument("the beam can write at most " + std::to_string(maxLetters) +
                                    " characters");
    }
    if (capitals.find_first_not_of(' ') == std::string::npos) {
        throw std::invalid_argument("there is nothing to write");
    }
    return capitals;
}

} // namespace

Grid lettering(std::string_view text) {
    std::vector<std::pair<Shape, int>> placed;
    int left = frameGap;
    for (const char character : checkedCapitals(text)) {
        if (const auto glyph = glyphOf(character)) {
            placed.emplace_back(shapeOf(*glyph), left);
            left += placed.back().first.width() + letterGap;
        } else {
            left += spaceWidth;
        }
    }
    const int margin = 2 * stemLength + 1;
    const Point far{2 * (left - letterGap + frameGap) + 1, margin + 2 * placed.front().first.height()};
    Grid grid(Kind::Beam, {far.x + 1, far.y + 1});
    for (const auto& [shape, x] : placed) {
        outline(grid, shape, {1 + 2 * x, margin});
    }
    turn(grid, {0, 0}, Direction::East, Direction::South);
    turn(grid, {0, far.y}, Direction::South, Direction::East);
    turn(grid, far, Direction::East, Direction::North);
    turn(grid, {far.x, 0}, Direction::North, Direction::West);
    return grid;
}

} // namespace glowgrid::beam
