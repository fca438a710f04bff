#pragma once

#include "glowgrid/core/control.h"
#include "services/io/error.h"

#include <QCoreApplication>

#include <string>
#include <string_view>

class QIODevice;

namespace glowgrid::io {

inline constexpr std::size_t maxTextBytes = std::size_t(256) << 20U;

/// What an input turned out to be.
enum class Origin : std::uint8_t { Text, GlowgridFile, Png };

/// A whole input as UTF-8 with LF line ends and plain spaces and quotes. The later stages of reading
/// pass around views into it, from which it can always tell the line and column. Of a PNG it is the
/// Glowgrid file inside, and a Glowgrid file keeps its spaces and quotes, since they may be in a note.
class Text {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::Text)
public:
    /// All throw Cancelled, or Error for input that is unreadable, binary or over maxTextBytes.
    static Text fromFile(const QString& path, const Control& control = {});
    static Text fromStandardInput(const Control& control = {});
    static Text fromBytes(const QByteArray& bytes, const Control& control = {});
    static Text fromString(QStringView string, const Control& control = {});

    /// Throws Error if that is over maxTextBytes.
    static void checkSize(std::size_t bytes);

    Origin origin() const { return origin_; }
    std::string_view view() const { return utf8_; }
    std::size_t offsetOf(const char* at) const { return std::size_t(at - utf8_.data()); }
    /// From 1. Takes time in proportion to the offset.
    qsizetype lineNumber(const char* at) const;
    /// The line that holds `at`, without its line end.
    std::string_view lineAround(const char* at) const;
    Place placeOf(const char* at) const;
    /// `problem` follows "Line 3, column 7: ".
    Error errorAt(const char* at, const QString& problem) const;

private:
    static Text fromDevice(QIODevice& device, const Control& control);
    static Text decode(QIODevice& device, const Control& control);
    static Text collect(qint64 expectedBytes, const std::function<QString()>& nextChunk,
                        const Control& control);

    std::string utf8_;
    Origin origin_ = Origin::Text;
};

/// Removes the first line from `rest` and returns it without its line end.
inline std::string_view takeLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

constexpr std::string_view trimmed(std::string_view text, std::string_view around = " \t\n") {
    text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
    return text.substr(0, text.find_last_not_of(around) + 1);
}

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// Reports the progress of one stage of some work as the stretch from `from` to `to` of the whole.
inline Control stageOf(const Control& whole, double from, double to) {
    return {whole.stop, [&whole, from, to](double done) { whole.report(from + done * (to - from)); }};
}

} // namespace glowgrid::io
