#include "services/io/text.h"

#include "services/io/png_text.h"
#include "services/platform/files.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QStringEncoder>
#include <QTextStream>

#include <algorithm>
#include <bit>
#include <functional>

namespace glowgrid::io {
namespace {

constexpr qsizetype chunkLength = 1 << 14;

bool startsCharacter(char byte) {
    return (std::uint8_t(byte) & 0xc0U) != 0x80U;
}

bool isAscii(QStringView text) {
    char16_t bits = 0;
    for (const QChar character : text) {
        bits |= character.unicode();
    }
    return bits < 0x80;
}

/// Tab to carriage return, escape and the DOS end-of-file mark occur in text; other controls do not.
bool hasBinaryByte(std::string_view bytes) {
    std::uint8_t found = 0;
    for (const std::uint8_t byte : bytes) {
        found |= std::uint8_t(byte < 0x20) & std::uint8_t(std::uint8_t(byte - '\t') > 4) &
                 std::uint8_t(std::uint8_t(byte - 0x1a) > 1);
    }
    return found != 0;
}

/// What word processors and web pages make of spaces, line ends and quotes.
QChar withoutTypography(QChar character) {
    switch (character.unicode()) {
    case u'\u0085':
    case u'\u2028':
    case u'\u2029': return u'\n';
    case u'\u2018':
    case u'\u2019': return u'\'';
    case u'\u201c':
    case u'\u201d': return u'"';
    case u'\u200b':
    case u'\ufeff': return u' ';
    default: return character.category() == QChar::Separator_Space ? u' ' : character;
    }
}

/// In place, since no plain character is longer than what it replaces.
void removeTypography(std::string& text, const Control& control) {
    std::size_t length = 0;
    for (std::size_t from = 0; from < text.size();) {
        control.check();
        std::size_t to = std::min(from + std::size_t(chunkLength), text.size());
        while (to < text.size() && !startsCharacter(text[to])) {
            ++to;
        }
        QString chunk = toQString(std::string_view(text).substr(from, to - from));
        std::ranges::transform(chunk, chunk.begin(), withoutTypography);
        const QByteArray plain = chunk.toUtf8();
        std::ranges::copy(plain, text.data() + length);
        length += std::size_t(plain.size());
        from = to;
    }
    text.resize(length);
}

bool hasJsonKey(std::string_view text, std::string_view quotedKey) {
    const std::boyer_moore_horspool_searcher key(quotedKey.begin(), quotedKey.end());
    for (text.remove_prefix(std::min(text.find('"'), text.size())); !text.empty();) {
        text = {key(text.begin(), text.end()).second, text.end()};
        if (trimmed(text.substr(0, 80)).starts_with(':')) {
            return true;
        }
    }
    return false;
}

/// One that lacks its version counts too, or its rules would be skipped like a title.
bool isGlowgridFile(std::string_view text) {
    return hasJsonKey(text, "\"glowgrid\"") ||
           (trimmed(text).starts_with('{') && hasJsonKey(text, "\"rules\"") && hasJsonKey(text, "\"rows\""));
}

void unifyLineEnds(std::string& text, const Control& control) {
    std::size_t from = text.find('\r');
    if (from == std::string::npos) {
        return;
    }
    char* out = text.data() + from;
    while (from < text.size()) {
        control.check();
        const std::size_t to = std::min(text.find('\r', ++from), text.size());
        if (text[from] != '\n') {
            *out++ = '\n';
        }
        std::char_traits<char>::move(out, text.data() + from, to - from);
        out += to - from;
        from = to;
    }
    text.resize(std::size_t(out - text.data()));
}

} // namespace

Text Text::fromFile(const QString& path, const Control& control) {
    if (QFileInfo(path).isDir()) {
        throw Error(tr("Cannot open %1: it is a folder.").arg(path));
    }
    QFile file;
    if (path.isEmpty() || !platform::openForReading(file, path)) {
        throw Error(tr("Cannot open %1: %2.")
                        .arg(path, path.isEmpty() ? tr("no name") : platform::asClause(qt_error_string())));
    }
    return fromDevice(file, control);
}

Text Text::fromStandardInput(const Control& control) {
    QFile file;
    if (!platform::openStandardInput(file)) {
        throw Error(tr("Cannot read standard input: %1.").arg(platform::asClause(file.errorString())));
    }
    return fromDevice(file, control);
}

Text Text::fromBytes(const QByteArray& bytes, const Control& control) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return fromDevice(buffer, control);
}

Text Text::fromString(QStringView string, const Control& control) {
    const auto nextChunk = [&string] {
        const QStringView chunk = string.left(chunkLength);
        string = string.sliced(chunk.size());
        return chunk.toString();
    };
    return collect(string.size(), nextChunk, control);
}

void Text::checkSize(std::size_t bytes) {
    if (bytes > maxTextBytes) {
        throw Error(tr("The input is over the limit of %1 MiB.").arg(maxTextBytes >> 20U));
    }
}

Text Text::fromDevice(QIODevice& device, const Control& control) {
    if (!startsAsPng(device)) {
        return decode(device, control);
    }
    QByteArray chunk = glowgridChunkOf(device, control);
    QBuffer buffer(&chunk);
    buffer.open(QIODevice::ReadOnly);
    Text text = decode(buffer, control);
    text.origin_ = Origin::Png;
    return text;
}

Text Text::decode(QIODevice& device, const Control& control) {
    QTextStream stream(&device);
    const auto nextChunk = [&] {
        QString chunk = stream.read(chunkLength);
        // A stream takes a failed read for the end, which could leave a grid with fewer rows.
        const auto* file = qobject_cast<QFile*>(&device);
        if (file && file->error() == QFile::ReadError) {
            throw Error(tr("Cannot read the input: %1.").arg(platform::asClause(file->errorString())));
        }
        return chunk;
    };
    return collect(device.isSequential() ? 0 : device.size(), nextChunk, control);
}

Text Text::collect(qint64 expectedBytes, const std::function<QString()>& nextChunk, const Control& control) {
    Text text;
    const auto makeRoom = [&text](std::size_t bytes) {
        checkSize(bytes);
        if (bytes > text.utf8_.capacity()) {
            text.utf8_.reserve(text.utf8_.empty() ? bytes : std::bit_ceil(bytes));
        }
    };
    makeRoom(std::size_t(expectedBytes));
    bool ascii = true;
    bool quoted = false;
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    for (QString chunk = nextChunk(); !chunk.isEmpty(); chunk = nextChunk()) {
        ascii = ascii && isAscii(chunk);
        const QByteArray encoded = toUtf8(chunk);
        const std::string_view bytes(encoded.data(), std::size_t(encoded.size()));
        if (hasBinaryByte(bytes)) {
            throw Error(tr("This is a binary file, not text. Save the grid as plain text in UTF-8."));
        }
        makeRoom(text.utf8_.size() + bytes.size());
        text.utf8_ += bytes;
        quoted = quoted || bytes.find('"') != bytes.npos;
        control.report(expectedBytes > 0 ? std::min(1.0, double(text.utf8_.size()) / double(expectedBytes))
                                         : 0);
    }
    unifyLineEnds(text.utf8_, control);
    if (!ascii && !isGlowgridFile(text.utf8_)) {
        removeTypography(text.utf8_, control);
    }
    text.origin_ = (quoted || !ascii) && isGlowgridFile(text.utf8_) ? Origin::GlowgridFile : Origin::Text;
    return text;
}

qsizetype Text::lineNumber(const char* at) const {
    return 1 + std::count(utf8_.data(), at, '\n');
}

std::string_view Text::lineAround(const char* at) const {
    std::string_view rest = view().substr(view().substr(0, offsetOf(at)).rfind('\n') + 1);
    return takeLine(rest);
}

Place Text::placeOf(const char* at) const {
    constexpr qsizetype reach = 40;
    constexpr std::size_t reachBytes = 4 * (2 * reach + 2);
    const std::string_view line = lineAround(at);
    const std::string_view head(line.data(), at);
    QString before = toQString(head.substr(head.size() - std::min(head.size(), reachBytes)));
    QString after = toQString(line.substr(head.size(), reachBytes));
    if (before.size() > reach && before.size() + after.size() > 2 * reach) {
        before = u'…' + before.right(reach);
    }
    if (const qsizetype room = std::max(reach, 2 * reach - before.size()); after.size() > room) {
        after = after.left(room) + u'…';
    }
    Place place{lineNumber(at), 1 + std::ranges::count_if(head, startsCharacter), before + after,
                before.size()};
    // Tabs and escape sequences would move the text away from its caret.
    std::ranges::replace_if(
        place.excerpt, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    return place;
}

Error Text::errorAt(const char* at, const QString& problem) const {
    const Place place = placeOf(at);
    return Error(tr("Line %1, column %2: %3").arg(place.line).arg(place.column).arg(problem), place);
}

} // namespace glowgrid::io
