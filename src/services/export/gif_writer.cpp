#include "services/export/gif_writer.h"

#include "services/io/safe_file.h"

#include <gif_lib.h>

#include <span>
#include <unordered_map>

namespace glowgrid::exporting {
namespace {

constexpr int unchangedIndex = 0;
constexpr std::size_t paletteSize = 256;

/// The pixels of a frame that differ from the frame before, as runs of one colour.
struct Changes {
    struct Run {
        QPoint start;
        int length = 0;
        QRgb colour = 0;
    };
    std::vector<Run> runs;
    QRect bounds;
};

Changes changesBetween(const QImage& before, const QImage& after) {
    const auto row = [](const QImage& image, int y) {
        return reinterpret_cast<const QRgb*>(image.constScanLine(y));
    };
    Changes changes;
    const int width = after.width();
    for (int y = 0; y < after.height(); ++y) {
        const QRgb* const now = row(after, y);
        const QRgb* const old = before.isNull() ? nullptr : row(before, y);
        const auto changed = [&](int x) { return old == nullptr || old[x] != now[x]; };
        for (int x = 0; x < width;) {
            const int start = x++;
            if (changed(start)) {
                while (x < width && now[x] == now[start] && changed(x)) {
                    ++x;
                }
                changes.runs.push_back({{start, y}, x - start, now[start]});
                changes.bounds |= QRect(start, y, x - start, 1);
            }
        }
    }
    return changes;
}

/// The board has few colours beyond the edges of its shapes, so the commonest are kept exactly and the rest
/// take their nearest. That needs no dithering, which would spoil the compression.
struct Palette {
    explicit Palette(const Changes& changes) {
        std::unordered_map<QRgb, int> uses;
        for (const Changes::Run& run : changes.runs) {
            uses[run.colour] += run.length;
        }
        std::vector<std::pair<int, QRgb>> ranked;
        ranked.reserve(uses.size());
        for (const auto& [colour, count] : uses) {
            ranked.emplace_back(count, colour);
        }
        std::ranges::sort(ranked, std::greater());
        // Near twins of a kept colour would crowd out rare colours that have no stand-in.
        const int closeEnough = ranked.size() < paletteSize ? 0 : 27;
        for (const auto& [count, colour] : ranked) {
            auto [index, distance] = nearest(colour);
            if (distance > closeEnough && colours.size() < paletteSize) {
                index = GifPixelType(colours.size());
                colours.push_back(
                    {GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))});
            }
            indexOf[colour] = index;
        }
        colours.resize(std::size_t(1) << unsigned(GifBitSize(int(colours.size()))));
    }

    std::pair<GifPixelType, int> nearest(QRgb colour) const {
        std::pair<GifPixelType, int> best{0, std::numeric_limits<int>::max()};
        for (std::size_t i = unchangedIndex + 1; i < colours.size(); ++i) {
            const int red = colours[i].Red - qRed(colour);
            const int green = colours[i].Green - qGreen(colour);
            const int blue = colours[i].Blue - qBlue(colour);
            if (const int distance = red * red + green * green + blue * blue; distance < best.second) {
                best = {GifPixelType(i), distance};
            }
        }
        return best;
    }

    std::vector<GifColorType> colours{GifColorType{}};
    std::unordered_map<QRgb, GifPixelType> indexOf;
};

int appendBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    try {
        static_cast<std::string*>(gif->UserData)
            ->append(reinterpret_cast<const char*>(bytes), std::size_t(count));
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

// giflib writes only to memory here, so that is all it can run out of.
void require(int status) {
    if (status == GIF_ERROR) {
        throw std::bad_alloc();
    }
}

/// Streams a looping GIF. Each frame stores only the pixels that changed, with a palette of its own.
class GifWriter {
public:
    GifWriter(io::SafeFile& file, QSize size);

    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    void finish();

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };
    void flush();

    io::SafeFile& file_;
    // giflib is C, so no exception may pass through it: it writes here, and the file gets the bytes later.
    std::string pending_;
    std::unique_ptr<GifFileType, Closer> gif_;
    QImage previous_;
};

void GifWriter::Closer::operator()(GifFileType* gif) const {
    EGifCloseFile(gif, nullptr);
}

GifWriter::GifWriter(io::SafeFile& file, QSize size)
    : file_(file), gif_(EGifOpen(&pending_, appendBytes, nullptr)) {
    require(gif_ ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif_.get(), true);
    require(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif_.get(), loopExtension.size(), loopExtension.data()));
    require(EGifPutExtensionBlock(gif_.get(), loopForEver.size(), loopForEver.data()));
    require(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds shownFor) {
    const Changes changes = changesBetween(std::exchange(previous_, frame), frame);
    const QRect bounds = changes.runs.empty() ? QRect(0, 0, 1, 1) : changes.bounds;
    Palette palette(changes);
    std::vector<GifPixelType> pixels(std::size_t(bounds.width()) * bounds.height(), unchangedIndex);
    for (const Changes::Run& run : changes.runs) {
        const QPoint at = run.start - bounds.topLeft();
        std::fill_n(pixels.begin() + at.y() * bounds.width() + at.x(), run.length,
                    palette.indexOf[run.colour]);
    }

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, int(shownFor.count() / 10), unchangedIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const int colourCount = int(palette.colours.size());
    const ColorMapObject map{colourCount, GifBitSize(colourCount), false, palette.colours.data()};
    require(
        EGifPutImageDesc(gif_.get(), bounds.x(), bounds.y(), bounds.width(), bounds.height(), false, &map));
    require(EGifPutLine(gif_.get(), pixels.data(), int(pixels.size())));
    flush();
}

void GifWriter::finish() {
    require(EGifCloseFile(gif_.release(), nullptr));
    flush();
}

void GifWriter::flush() {
    file_.write(std::exchange(pending_, {}));
}

} // namespace

void saveGif(const QString& path, Sheet& sheet, const Film& film, const Control& control) {
    io::SafeFile file(path);
    GifWriter gif(file, sheet.size());
    sheet.play(film, control, std::bind_front(&GifWriter::add, &gif));
    gif.finish();
    control.check();
    file.commit();
}

} // namespace glowgrid::exporting
