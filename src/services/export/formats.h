#pragma once

#include "glowgrid/core/control.h"

#include <QString>

#include <span>

namespace glowgrid::exporting {

class Sheet;
struct Film;

/// A kind of file that pictures can be saved as. The window and the command line know only this table.
struct Format {
    QString suffix;
    /// "Picture", "Drawing" or "Animation".
    QString name;
    bool animated = false;
    /// In pixels; 0 for a format made of shapes, which is limited by its cells.
    int largestSide = 0;
    void (*save)(const QString& path, Sheet& sheet, const Film& film, const Control& control) = nullptr;
    /// It stores soft gradients so badly that a large board goes without its bloom.
    bool sparesBloom = false;
};

/// The usual one first.
std::span<const Format> formats();
/// By the file name's ending; null if no format has it.
const Format* formatOf(const QString& path);

} // namespace glowgrid::exporting
