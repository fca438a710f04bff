#pragma once

#include "services/debug/compare.h"

namespace glowgrid::debug {

Comparison compareBeam(const Grid& grid, const io::Text& text, const CompareOptions& options,
                       const Control& control);
Comparison compareOctopuses(const Grid& grid, const io::Text& text, const Control& control);

/// Sets the comparison's three counts from its marks.
void countMarks(Comparison& comparison);

} // namespace glowgrid::debug
