#pragma once

#include <QFile>

#include <cstdio>
#include <optional>
#include <string_view>

namespace glowgrid::platform {

/// A name as the system gave it. A byte that is not UTF-8 becomes half of a surrogate pair, which no real
/// name holds, so that the functions here can find the file again. Qt's own cannot.
QString fromSystemName(std::string_view bytes);
/// The byte that fromSystemName() kept in this character of `name`, if it did.
std::optional<unsigned char> rawByteAt(QStringView name, qsizetype index);

/// Unbuffered. On failure errno says why.
bool openForReading(QFile& file, const QString& path);
/// Unbuffered too.
bool openStandardInput(QFile& file);

/// The system's words for a failure, to go inside a sentence: Windows ends them with a full stop.
inline QString asClause(const QString& reason) {
    const QString words = reason.trimmed();
    return words.endsWith(u'.') ? words.chopped(1) : words;
}

/// Made absolute through the folder that it really lies in; QFileInfo would drop `link/..` unseen.
QString absolutePath(const QString& path);

/// Where writing to a path ends up, once links are followed as the system follows them.
struct Destination {
    QString path;
    /// Set for `/dev/stdout` and the like: a stream that is open already, and not ours to replace.
    std::optional<int> descriptor = {};
    bool hasOtherNames = false;
};
Destination destinationOf(const QString& path);

/// Waits until what was written has reached the disk.
bool syncToDisk(QFile& file);
bool isTerminal(std::FILE* stream);
/// From here on the standard streams pass bytes as they are, and a terminal takes them for UTF-8.
void prepareStandardStreams();

/// The ordinary file that standard input comes from; empty for a pipe or a terminal.
QString fileOnStandardInput();

} // namespace glowgrid::platform
