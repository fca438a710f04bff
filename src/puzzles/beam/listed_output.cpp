#include "puzzles/beam/output.h"
#include "puzzles/beam/pair_scanner.h"
#include "services/puzzle/debug_words.h"

#include <charconv>

namespace glowgrid::debug {
namespace {

void light(BeamOutput& output, Point at) {
    if (output.tiles.contains(at)) {
        output.tiles[at] = '#';
    } else {
        output.outside.push_back(at);
    }
}

std::size_t faultsOf(const BeamOutput& output, const BeamOutputSource& source) {
    return source.misfits(output.tiles) + output.outside.size();
}

/// Most of them must lie on the grid or just beside it.
bool couldBeBeam(const BeamOutput& output, const BeamOutputSource& source) {
    const Rect around{-1, -1, source.grid.width() + 2, source.grid.height() + 2};
    const auto astray =
        std::ranges::count_if(output.outside, [around](Point at) { return !around.contains(at); });
    return source.looksLikeBeam(output.tiles) &&
           astray <= std::max<std::ptrdiff_t>(1, std::ranges::count(output.tiles.cells(), '#') / 10);
}

/// The numbers of the last line, near the end, that is one list of five or more different ones.
std::vector<int> lastFlatList(const BeamOutputSource& source) {
    constexpr std::size_t fewest = 5;
    const std::size_t area = source.grid.size().area();
    std::string_view rest = source.text.view();
    rest = rest.substr(rest.size() - std::min(rest.size(), 16 * area + 65'536));
    std::vector<int> last;
    while (!rest.empty()) {
        source.control.check();
        std::string_view list = io::trimmed(io::takeLine(rest));
        const std::size_t open = list.find_first_of("[{");
        if (open == list.npos || !(list.ends_with(']') || list.ends_with('}'))) {
            continue;
        }
        list = list.substr(open + 1, list.size() - open - 2);
        if (list.find_first_not_of("0123456789, ") != list.npos) {
            continue;
        }
        std::vector<int> numbers;
        for (list = io::trimmed(list, ", "); !list.empty(); list = io::trimmed(list, ", ")) {
            list.remove_prefix(std::size_t(
                std::from_chars(list.data(), list.data() + list.size(), numbers.emplace_back(-1)).ptr -
                list.data()));
        }
        std::ranges::sort(numbers);
        if (numbers.size() >= fewest && numbers.front() >= 0 &&
            std::ranges::adjacent_find(numbers) == numbers.end()) {
            last = std::move(numbers);
        }
    }
    return last;
}

std::optional<BeamOutput> placeIndices(const std::vector<int>& indices, const BeamOutputSource& source) {
    const Size size = source.grid.size();
    const std::array<std::tuple<int, Axes, QString>, 3> layouts{
        {{size.width, Axes::RowColumn, tr("y × %1 + x")},
         {size.width + 1, Axes::RowColumn, tr("y × %1 + x, as in the text with its line ends")},
         {size.height, Axes::XY, tr("x × %1 + y")}}};
    std::optional<BeamOutput> best;
    for (const auto& [stride, axes, formula] : layouts) {
        BeamOutput output{
            OutputForm::Coordinates,
            Plane<char>(size, '.'),
            tr("Read a list of %1 numbers.").arg(indices.size()),
            {tr("Each number of the list was taken for the tile at %1.").arg(formula.arg(stride))}};
        for (const int index : indices) {
            light(output, axes == Axes::XY ? Point{index / stride, index % stride}
                                           : Point{index % stride, index / stride});
        }
        if (!best || faultsOf(output, source) < faultsOf(*best, source)) {
            best = std::move(output);
        }
    }
    return couldBeBeam(*best, source) ? best : std::nullopt;
}

BeamOutput placePairs(const PrintedPairs& pairs, Axes axes, int origin, const BeamOutputSource& source) {
    BeamOutput output{OutputForm::Coordinates, Plane<char>(source.grid.size(), '.'), {}, {}, axes};
    const auto pointOf = [=](int first, int second) {
        return (axes == Axes::XY ? Point{first, second} : Point{second, first}) - Point{origin, origin};
    };
    for (int second = 0; second < pairs.near.height(); ++second) {
        source.control.check();
        for (int first = 0; first < pairs.near.width(); ++first) {
            if (pairs.near[{first, second}] != 0) {
                light(output, pointOf(first, second));
            }
        }
    }
    for (const auto& [first, second] : pairs.far) {
        light(output, pointOf(first, second));
    }
    for (const auto& [first, second] : pairs.doubtful) {
        if (const Point at = pointOf(first, second);
            source.truth.contains(at) && source.truth[at].any() && output.tiles[at] == '.') {
            light(output, at);
            output.guesses << tr("%1, %2 may be a heading or part of a remark, but was taken for a tile.")
                                  .arg(first)
                                  .arg(second);
        }
    }
    return output;
}

std::optional<BeamOutput> placePairs(const PrintedPairs& pairs, std::optional<Axes> asked,
                                     const BeamOutputSource& source) {
    const Axes usual = asked.value_or(pairs.labelled.value_or(Axes::XY));
    const Axes other = usual == Axes::XY ? Axes::RowColumn : Axes::XY;
    BeamOutput best = placePairs(pairs, usual, 0, source);
    int origin = 0;
    for (const auto& [axes, from] : {std::pair(other, 0), {usual, 1}, {other, 1}}) {
        if (axes == usual || !asked) {
            BeamOutput rival = placePairs(pairs, axes, from, source);
            // Many call the row x, and some count from 1; but either must fit far better to be believed.
            const std::size_t doubt = from != origin || pairs.labelled ? 2 : 1;
            if (doubt * faultsOf(rival, source) < faultsOf(best, source)) {
                best = std::move(rival);
                origin = from;
            }
        }
    }
    const QString order = best.axes == Axes::XY ? tr("x,y") : tr("row,column");
    best.reading = tr("Read the coordinates as %1 from %2.").arg(order).arg(origin);
    if (origin != 0 || (!asked && best.axes != pairs.labelled)) {
        best.guesses << tr("The pairs were taken for %1 from %2, as no other reading fits better.")
                            .arg(order)
                            .arg(origin);
    }
    if (!couldBeBeam(best, source)) {
        throw io::Error(tr("The output has no map, and its pairs of numbers do not lie side by side as the "
                           "tiles of a beam do. Print every energized tile, or a map of # and ."));
    }
    return best;
}

} // namespace

std::optional<BeamOutput> readListedTiles(const BeamOutputSource& source, std::optional<Axes> axes) {
    if (const std::vector<int> indices = lastFlatList(source); !indices.empty() && !axes) {
        if (std::optional<BeamOutput> output = placeIndices(indices, source)) {
            return output;
        }
    }
    const PrintedPairs pairs = scanPairs(source.text, source.grid.size(), source.control);
    return pairs.any ? placePairs(pairs, axes, source) : std::nullopt;
}

} // namespace glowgrid::debug
