#include "glowgrid/core/random_grid.h"

#include "glowgrid/core/random.h"

namespace glowgrid {

Grid randomGrid(Kind kind, Size size, std::uint64_t seed, std::optional<double> density) {
    const auto threshold =
        std::uint64_t(std::clamp(density.value_or(defaultDensity(kind)), 0.0, 1.0) * 0x1p32);
    const std::uint64_t lowest = kind == Kind::Beam ? 1 : 0;
    const std::uint64_t choices = alphabet(kind).size() - lowest;
    Grid grid(kind, size);
    Random random(seed);
    for (Cell& cell : grid.cells()) {
        const std::uint64_t bits = random.bits();
        cell = (bits >> 32U) < threshold ? Cell(lowest + (((bits & 0xffffffffU) * choices) >> 32U)) : 0;
    }
    return grid;
}

} // namespace glowgrid
