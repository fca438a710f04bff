#pragma once

#include "services/io/text.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {

/// Calls `visit` with each line of a solver's output as plain text, and with where it starts in `text`.
template <typename Visit>
void forEachOutputLine(const io::Text& text, const Control& control, Visit visit) {
    for (std::string_view rest = text.view(); !rest.empty();) {
        control.check();
        const std::string_view line = io::takeLine(rest);
        const bool plain = line.find('\x1b') == line.npos;
        visit(plain ? io::toQString(line) : withoutTerminalCodes(io::toQString(line)), line.data());
    }
}

} // namespace glowgrid::debug
