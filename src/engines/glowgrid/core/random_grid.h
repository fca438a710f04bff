#pragma once

#include "glowgrid/core/grid.h"

namespace glowgrid {

/// 10% optics, like a real input; every octopus drawn at random.
constexpr double defaultDensity(Kind kind) {
    return kind == Kind::Beam ? 0.1 : 1.0;
}

/// The same on every platform and in every release. `density` is the share of tiles that hold an optic,
/// or of octopuses that get a level from 0 to 9; the other cells are blank.
Grid randomGrid(Kind kind, Size size, std::uint64_t seed, std::optional<double> density = {});

} // namespace glowgrid
