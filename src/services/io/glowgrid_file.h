#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QString>

namespace glowgrid::io {

class SafeFile;
class Text;

inline constexpr int glowgridVersion = 1;
inline constexpr const char* glowgridSuffix = "glowgrid";
/// The key for QImage::setText().
inline constexpr const char* glowgridChunk = "glowgrid";

inline constexpr qsizetype maxTitleLength = 1'000;
inline constexpr qsizetype maxNoteLength = 100'000;
inline constexpr std::uint64_t maxSavedStep = 1'000'000'000'000;
/// For all of a file but its rows.
inline constexpr qsizetype maxDetailsBytes = qsizetype(16) << 20U;

/// What a Glowgrid file holds beside the grid and its rules. Title and note are plain text.
struct Details {
    std::optional<Entry> entry = {};
    /// The octopus step or beam tick that is shown.
    std::optional<std::uint64_t> step = {};
    QString title = {};
    QString note = {};
    /// Null if there is none.
    QJsonValue question = {};
    /// Keys that this version does not know, kept for the next save.
    QJsonObject unknown = {};

    friend bool operator==(const Details&, const Details&) = default;
};

struct GlowgridFile {
    Grid grid;
    Details details;
};

/// The name ends in `.glowgrid`. It decides how a grid is saved; reading goes by content.
bool isGlowgridPath(const QString& path);

/// Use the functions of reader.h, which know every form. Throws Error or Cancelled.
GlowgridFile parseGlowgrid(const Text& text, const Control& control = {});

/// Both leave out an entry or a rule that the grid does not have, and throw Error past a limit above, so what
/// they write always reads back. Both may throw Cancelled. The caller commits the file.
void writeGlowgrid(SafeFile& file, const Grid& grid, const Details& details, const Control& control = {});
/// For a PNG: `image.setText(glowgridChunk, glowgridText(…))`.
QString glowgridText(const Grid& grid, const Details& details, const Control& control = {});

} // namespace glowgrid::io
