#pragma once

// A fault can often be mended at either end of a variable: where it is set, or where it is read.

#include "debugger/locate/edit.h"

namespace glowgrid::debug::locate {

/// The next line, if any, that uses the variable which the edited statement sets.
std::vector<int> firstUseAfter(const Source& source, const Edit& edit);
/// The lines that add to a collection, if the edit takes out a test of it.
std::vector<int> marksOfRemovedTest(const Source& source, const Edit& edit);

} // namespace glowgrid::debug::locate
