#include "puzzles/beam/output.h"
#include "services/puzzle/debug_words.h"

#include <map>
#include <set>

namespace glowgrid::debug {
namespace {

bool isAmong(char32_t glyph, std::u32string_view glyphs) {
    return glyphs.find(glyph) != glyphs.npos;
}

QString glyphText(char32_t glyph) {
    return glyph == ' ' ? tr("a space") : QString::fromUcs4(&glyph, 1);
}

class MapInterpreter {
public:
    MapInterpreter(const Plane<PrintedCell>& cells, const BeamOutputSource& source)
        : cells_(cells.cells()), source_(source), size_(cells.size()) {
        for (std::size_t i = 0; i < cells_.size() && glyphs_.size() <= mostGlyphs; ++i) {
            glyphs_.insert(cells_[i].glyph);
            bare_ = bare_ && cells_[i].glyph == ownGlyph(i);
            negative_ = negative_ || cells_[i].number < 0;
        }
    }

    std::optional<BeamOutput> run(const char* start) const {
        if (glyphs_.size() > mostGlyphs) {
            return std::nullopt;
        }
        std::optional<BeamOutput> output = bare_ ? byColour() : byGlyph(start);
        return output && (output->guesses.isEmpty() || source_.looksLikeBeam(output->tiles)) ? output
                                                                                             : std::nullopt;
    }

private:
    static constexpr std::size_t mostGlyphs = 16;
    static constexpr std::u32string_view darkGlyphs = U". _·⋅∙░⬛";
    static constexpr std::u32string_view arrowGlyphs = U">v<^→↓←↑";

    char32_t ownGlyph(std::size_t at) const {
        return char32_t(alphabet(Kind::Beam)[source_.grid.cells()[at]]);
    }
    bool isOptic(std::size_t at) const { return source_.grid.cells()[at] != 0; }
    bool has(std::u32string_view glyphs) const {
        return std::ranges::any_of(glyphs, [this](char32_t glyph) { return glyphs_.contains(glyph); });
    }

    template <typename SymbolAt>
    Plane<char> tilesBy(SymbolAt symbolAt) const {
        Plane<char> tiles(size_);
        std::ranges::generate(tiles.cells(),
                              [&symbolAt, at = std::size_t(0)]() mutable { return symbolAt(at++); });
        return tiles;
    }

    /// The grid itself, with its lit tiles in another colour.
    std::optional<BeamOutput> byColour() const {
        std::map<char32_t, std::uint32_t> styleOfGlyph;
        std::map<std::uint32_t, bool> onEmptyTiles;
        bool onlyByGlyph = true;
        for (std::size_t i = 0; i < cells_.size() && onEmptyTiles.size() <= mostGlyphs; ++i) {
            onlyByGlyph =
                styleOfGlyph.try_emplace(cells_[i].glyph, cells_[i].style).first->second == cells_[i].style &&
                onlyByGlyph;
            onEmptyTiles[cells_[i].style] |= !isOptic(i);
        }
        if (onEmptyTiles.size() > mostGlyphs) {
            return std::nullopt;
        }
        // With more than two colours, one that only optics have need not say whether they are lit.
        const auto symbolOf = [&](std::uint32_t style, std::uint32_t dark) {
            return style == dark                                        ? '.'
                   : onEmptyTiles.size() > 2 && !onEmptyTiles.at(style) ? BeamOutput::unknown
                                                                        : '#';
        };
        std::optional<Plane<char>> best;
        for (const auto& style : onEmptyTiles) {
            Plane<char> tiles =
                tilesBy([&](std::size_t at) { return symbolOf(cells_[at].style, style.first); });
            if (!best || source_.misfits(tiles) < source_.misfits(*best)) {
                best = std::move(tiles);
            }
        }
        // Colours that only tell the kinds of tile apart say nothing about the beam.
        if (onlyByGlyph && source_.misfits(*best) > 0) {
            return std::nullopt;
        }
        return BeamOutput{OutputForm::HashMap,
                          *best,
                          {},
                          {tr("The map is the grid itself, so its colours were taken for lit and dark.")}};
    }

    /// Of two glyphs that are both unusual for a dark tile, the one that fits.
    std::optional<char32_t> unusualDark() const {
        if (glyphs_.size() != 2 || has(darkGlyphs) || has(U"/\\|") || has(arrowGlyphs) ||
            glyphs_.contains(0)) {
            return std::nullopt;
        }
        return std::ranges::min({*glyphs_.begin(), *glyphs_.rbegin()}, {}, [this](char32_t dark) {
            return std::pair(dark == '#', source_.misfits(tilesBy([&](std::size_t at) {
                return cells_[at].glyph == dark ? '.' : '#';
            })));
        });
    }

    char symbolAt(std::size_t at, bool arrowMap, std::optional<char32_t> dark) const {
        const auto [glyph, number, style] = cells_[at];
        if (glyph == 0) {
            return number < (negative_ ? 0 : 1)             ? '.'
                   : arrowMap && number >= 2 && number <= 4 ? char('0' + number)
                                                            : '#';
        }
        if (glyph == dark || isAmong(glyph, darkGlyphs)) {
            return '.';
        }
        const std::size_t arrow = arrowGlyphs.find(glyph);
        return isAmong(glyph, U"/\\-|")    ? BeamOutput::unknown
               : arrow != arrowGlyphs.npos ? arrows[arrow % arrows.size()]
                                           : '#';
    }

    QStringList guessesAbout(bool arrowMap, std::optional<char32_t> dark) const {
        QStringList lit;
        for (const char32_t glyph : glyphs_) {
            if (glyph != 0 && glyph != dark && !isAmong(glyph, U"#/\\-|") && !isAmong(glyph, darkGlyphs) &&
                !isAmong(glyph, arrowGlyphs)) {
                lit << glyphText(glyph);
            }
        }
        QStringList guesses;
        if (glyphs_.contains(0) && !arrowMap) {
            guesses << (negative_ ? tr("A number from 0 in the map was taken for a lit tile.")
                                  : tr("A number above 0 in the map was taken for a lit tile."));
        }
        if (!lit.isEmpty()) {
            guesses << tr("In the map, %1 was taken for a lit tile.").arg(lit.join(tr(" or ")));
        }
        if (dark) {
            guesses << tr("In the map, %1 was taken for a dark tile.").arg(glyphText(*dark));
        }
        return guesses;
    }

    std::optional<BeamOutput> byGlyph(const char* start) const {
        const bool arrowMap = has(arrowGlyphs);
        const std::optional<char32_t> dark = unusualDark();
        BeamOutput output{arrowMap ? OutputForm::ArrowMap : OutputForm::HashMap,
                          tilesBy([&](std::size_t at) { return symbolAt(at, arrowMap, dark); }),
                          {},
                          guessesAbout(arrowMap, dark)};
        const std::span<char> tiles = output.tiles.cells();
        if (std::ranges::all_of(tiles,
                                [](char tile) { return tile == '.' || tile == BeamOutput::unknown; })) {
            return std::nullopt;
        }
        bool coversOptics = false;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const char32_t glyph = cells_[i].glyph;
            if (tiles[i] == BeamOutput::unknown && glyph != ownGlyph(i)) {
                const Point at{int(i) % size_.width, int(i) / size_.width};
                throw source_.text.errorAt(
                    start, tr("this map is of another grid: it has %1 at %2, where the grid has %3.")
                               .arg(glyphText(glyph), spelled(at), glyphText(ownGlyph(i))));
            }
            // Another glyph among # marks where a beam is now, and covers an optic only in passing.
            coversOptics =
                coversOptics || (isOptic(i) && tiles[i] == '#' && (glyph == '#' || !glyphs_.contains('#')));
        }
        if (coversOptics) {
            std::ranges::replace(tiles, BeamOutput::unknown, '.');
        }
        return output;
    }

    std::span<const PrintedCell> cells_;
    const BeamOutputSource& source_;
    Size size_;
    std::set<char32_t> glyphs_;
    bool bare_ = true;
    bool negative_ = false;
};

} // namespace

std::size_t BeamOutputSource::misfits(const Plane<char>& tiles) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < tiles.cells().size(); ++i) {
        const char tile = tiles.cells()[i];
        count += tile != BeamOutput::unknown && (tile != '.') != truth.cells()[i].any() ? 1 : 0;
    }
    return count;
}

bool BeamOutputSource::looksLikeBeam(const Plane<char>& tiles) const {
    std::size_t lit = 0;
    std::size_t alone = 0;
    for (int y = 0; y < tiles.height(); ++y) {
        control.check();
        for (int x = 0; x < tiles.width(); ++x) {
            if (tiles[{x, y}] != '.' && tiles[{x, y}] != BeamOutput::unknown) {
                ++lit;
                alone += std::ranges::none_of(allDirections,
                                              [&](Direction way) {
                                                  const Point beside = beam::tileAfter(grid, {x, y}, way);
                                                  return tiles.contains(beside) && tiles[beside] != '.';
                                              })
                             ? 1
                             : 0;
            }
        }
    }
    return (lit > 2 || tiles[firstTile(entry, grid.size())] != '.') &&
           alone <= std::max<std::size_t>(2, lit / 10);
}

std::optional<BeamOutput> understandMap(const Plane<PrintedCell>& cells, const char* start,
                                        const BeamOutputSource& source) {
    return MapInterpreter(cells, source).run(start);
}

} // namespace glowgrid::debug
