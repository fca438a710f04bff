#pragma once

#include "glowgrid/octopus/field.h"
#include "services/io/text.h"

namespace glowgrid::debug {

/// A grid that a solver printed. Its levels may be above 9.
struct PrintedStep {
    octopus::Step step = 0;
    Plane<std::uint8_t> levels;
};

/// The grids under titles such as "After step 3", by rising step; never none. Throws io::Error.
std::vector<PrintedStep> readOctopusOutput(const io::Text& text, Size size, const Control& control);

} // namespace glowgrid::debug
