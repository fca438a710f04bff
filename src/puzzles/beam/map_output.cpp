#include "glowgrid/beam/trace.h"
#include "puzzles/beam/output.h"
#include "services/puzzle/debug_words.h"

#include <utility>

namespace glowgrid::debug {
namespace {

constexpr RowSyntax mapSyntax{"./\\-|#><^v_*@+XxOoEUDLRNSW", " \t,;'\"[]", true};

/// The lines of a text from the last to the first.
class LinesBackwards {
public:
    explicit LinesBackwards(std::string_view text) : text_(text), end_(text.size() + 1) {}

    bool done() const { return end_ == 0; }
    std::string_view peek() const {
        const std::string_view rest = text_.substr(0, end_ - 1);
        return rest.substr(rest.rfind('\n') + 1);
    }
    std::string_view take() {
        const std::string_view line = peek();
        end_ -= line.size() + 1;
        return line;
    }
    /// Passes over the whole lines within so many bytes.
    void skip(std::size_t bytes) {
        if (bytes < end_) {
            end_ = std::min(text_.find('\n', end_ - 1 - bytes), text_.size()) + 1;
        }
    }

private:
    std::string_view text_;
    /// One past the line end of the next line.
    std::size_t end_;
};

/// The beams of all entries, to know the maps that a part 2 prints. Traced when first needed.
class OtherEntries {
public:
    explicit OtherEntries(const BeamOutputSource& source) : source_(source) {}

    std::optional<Entry> shownBy(const Plane<char>& tiles) {
        constexpr int longestSide = 128;
        const Size size = tiles.size();
        for (int i = 0; i < entryCount(size) && std::max(size.width, size.height) <= longestSide; ++i) {
            if (i == std::ssize(beams_)) {
                beams_.push_back(
                    beam::trace(source_.grid, entryAt(i, size), source_.control.quiet()).headings);
            }
            if (std::ranges::equal(tiles.cells(), beams_[std::size_t(i)].cells(),
                                   [](char tile, beam::Directions headings) {
                                       return tile == BeamOutput::unknown || (tile != '.') == headings.any();
                                   })) {
                return entryAt(i, size);
            }
        }
        return std::nullopt;
    }

private:
    const BeamOutputSource& source_;
    std::vector<Plane<beam::Directions>> beams_;
};

class MapFinder {
public:
    explicit MapFinder(const BeamOutputSource& source)
        : source_(source), size_(source.grid.size()), lines_(source.text.view()),
          reader_(size_.width, mapSyntax) {}

    /// The next map towards the start of the text.
    std::optional<BeamOutput> previous() {
        // A map is longer than this, so a probe every so often cannot miss one.
        const std::size_t stride = std::size_t(size_.height - 1) * std::size_t(size_.width + 1);
        while (!lines_.done() && blocksLeft_ > 0) {
            source_.control.check();
            LinesBackwards probe = lines_;
            probe.skip(stride);
            const std::string_view probed = probe.take();
            if (!reader_.read(probed) &&
                (probed.size() < size_.area() || nestedRows(probed, size_.height).empty())) {
                lines_ = probe;
                continue;
            }
            while (!lines_.done() && lines_.peek().data() >= probed.data()) {
                if (std::optional<BeamOutput> map = understand(takeRows())) {
                    return map;
                }
            }
        }
        return std::nullopt;
    }

    /// Throws if the last lines hold something like a map.
    void refuseMisshapenMap() {
        constexpr int linesAround = 2000;
        std::vector<std::pair<std::string_view, std::size_t>> rows;
        const auto showsBeam = [&rows] {
            return rows.size() > 1 &&
                   std::ranges::any_of(rows,
                                       [](const auto& row) {
                                           return row.first.find_first_of("#><^") != std::string_view::npos;
                                       }) &&
                   std::ranges::any_of(
                       rows, [](const auto& row) { return row.first.find('.') != std::string_view::npos; });
        };
        LinesBackwards lines(source_.text.view());
        for (int i = 0; i < linesAround + 2 * size_.height && !lines.done(); ++i) {
            const std::string_view line = lines.take();
            if (const std::size_t cells = reader_.countCells(line); cells > 0 && !isDecoration(line)) {
                rows.emplace_back(line, cells);
            } else if (showsBeam()) {
                break;
            } else {
                rows.clear();
            }
        }
        if (!showsBeam()) {
            return;
        }
        const auto odd = std::find_if(rows.rbegin(), rows.rend(), [this](const auto& row) {
            return row.second != std::size_t(size_.width);
        });
        if (odd != rows.rend()) {
            throw source_.text.errorAt(
                odd->first.data(), tr("expected %1 tiles in a row of the map, like the grid, but found %2.")
                                       .arg(size_.width)
                                       .arg(odd->second));
        }
        throw source_.text.errorAt(
            rows.back().first.data(),
            std::ssize(rows) == size_.height
                ? tr("cannot tell which tiles of this map are lit. Print # for those and . for the rest.")
                : tr("expected a map of %1 rows, like the grid, but found %2.")
                      .arg(size_.height)
                      .arg(rows.size()));
    }

    /// Of the map that was found last.
    const char* start() const { return start_; }

private:
    /// A rule of dashes, or a count or column numbers, which are made of the same characters as a row.
    static bool isDecoration(std::string_view line) {
        return line.find_first_not_of("-_*+") == line.npos ||
               line.find_first_not_of("0123456789 ") == line.npos;
    }

    /// Takes a line at least, and returns the rows of a map that ends with it.
    std::vector<std::string_view> takeRows() {
        const auto height = std::size_t(size_.height);
        const std::string_view last = lines_.take();
        if (!reader_.read(last)) {
            return nestedRows(last, size_.height);
        }
        const bool labelled = reader_.labelled();
        const auto continues = [&](const LinesBackwards& lines) {
            return !lines.done() && reader_.read(lines.peek()) && reader_.labelled() == labelled;
        };
        std::vector rows{last};
        LinesBackwards above = lines_;
        while (rows.size() < 2 * height && continues(above)) {
            rows.push_back(above.take());
        }
        const auto plain = std::size_t(std::ranges::count_if(rows, isDecoration));
        const bool decorated = plain > 0 && plain < rows.size();
        // Maps may follow each other at once; any other surplus must be a rule or a heading.
        const bool whole =
            rows.size() == height || (rows.size() == 2 * height && !decorated) ||
            (rows.size() > height && decorated && isDecoration(rows[height]) && !isDecoration(last));
        if (!whole) {
            lines_ = decorated ? lines_ : above;
            return {};
        }
        rows.resize(height);
        for (std::size_t i = 1; i < height; ++i) {
            lines_.take();
        }
        std::ranges::reverse(rows);
        return rows;
    }

    std::optional<BeamOutput> understand(const std::vector<std::string_view>& rows) {
        // In so narrow a grid, lines such as 0,1 are coordinates.
        if (rows.empty() || (size_.width <= 2 &&
                             rows.front().find_first_not_of("0123456789,[] ") == std::string_view::npos)) {
            return std::nullopt;
        }
        --blocksLeft_;
        Plane<PrintedCell> cells(size_);
        reader_.resetStyle();
        for (int y = 0; y < size_.height; ++y) {
            source_.control.check();
            if (!reader_.read(rows[std::size_t(y)])) {
                return std::nullopt;
            }
            std::ranges::copy(reader_.cells(), cells.row(y).begin());
        }
        start_ = rows.front().data();
        return understandMap(cells, start_, source_);
    }

    const BeamOutputSource& source_;
    Size size_;
    LinesBackwards lines_;
    RowReader reader_;
    const char* start_ = nullptr;
    /// More than a part 2 prints, with a copy of the grid beside each map.
    int blocksLeft_ = 2000;
};

} // namespace

std::optional<BeamOutput> readLastMap(const BeamOutputSource& source) {
    MapFinder finder(source);
    std::optional<BeamOutput> map = finder.previous();
    if (!map) {
        finder.refuseMisshapenMap();
        return std::nullopt;
    }
    const char* start = finder.start();
    OtherEntries others(source);
    const auto otherEntryOf = [&](const BeamOutput& output) {
        return source.misfits(output.tiles) == 0 ? std::nullopt : others.shownBy(output.tiles);
    };
    map->otherEntry = otherEntryOf(*map);
    for (std::optional<BeamOutput> earlier; map->otherEntry && (earlier = finder.previous());) {
        if (!otherEntryOf(*earlier)) {
            map = std::exchange(earlier, {});
            map->guesses << tr("The later maps were passed over, as they show the beams of other entries.");
            start = finder.start();
        }
    }
    map->reading = (map->form == OutputForm::ArrowMap ? tr("Read the arrow map that starts on line %1.")
                    : map->guesses.isEmpty()          ? tr("Read the # map that starts on line %1.")
                                                      : tr("Read the map that starts on line %1."))
                       .arg(source.text.lineNumber(start));
    if (std::ranges::count(map->tiles.cells(), BeamOutput::unknown) > 0) {
        map->reading += u' ' + tr("It does not show whether optics are lit, so they are not compared.");
    }
    return map;
}

} // namespace glowgrid::debug
