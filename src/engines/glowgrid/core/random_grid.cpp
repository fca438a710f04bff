#include "glowgrid/core/random_grid.h"

namespace glowgrid {
namespace {

// SplitMix64. The standard distributions are not used, as their output differs between libraries.
std::uint64_t nextRandom(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

} // namespace

Grid randomGrid(Kind kind, Size size, std::uint64_t seed, std::optional<double> density) {
    const auto threshold =
        std::uint64_t(std::clamp(density.value_or(defaultDensity(kind)), 0.0, 1.0) * 0x1p32);
    const std::uint64_t lowest = kind == Kind::Beam ? 1 : 0;
    const std::uint64_t choices = alphabet(kind).size() - lowest;
    Grid grid(kind, size);
    for (Cell& cell : grid.cells()) {
        const std::uint64_t bits = nextRandom(seed);
        cell = (bits >> 32U) < threshold ? Cell(lowest + (((bits & 0xffffffffU) * choices) >> 32U)) : 0;
    }
    return grid;
}

} // namespace glowgrid
