#pragma once

// A fault can often be mended at either end of a variable: where it is set, or where it is read.

#include "debugger/locate/edit.h"

namespace glowgrid::debug::locate {

struct RelatedLine {
    QString path;
    int line = 0;
    QString evidence;
    /// Of the score of the edit.
    double share = 0;
};

/// Lines that may be at fault if this edit helps, though it leaves them alone.
std::vector<RelatedLine> relatedLines(std::span<const Source> sources, const Source& source,
                                      const Edit& edit);

} // namespace glowgrid::debug::locate
