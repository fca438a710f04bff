#pragma once

#include "glowgrid/core/grid.h"

namespace glowgrid::test {

/// Beam grids of one character at any size.
struct BeamFamily {
    const char* name;
    Grid (*make)(Size size, std::uint64_t seed);
};

Grid repeated(const Grid& pattern, Size size);

/// The first is like a real input; the others are hard for one way or another of scoring all entries.
std::span<const BeamFamily> beamFamilies();

} // namespace glowgrid::test
