#pragma once

#include <cstdint>

namespace glowgrid {

/// SplitMix64. The standard distributions are not used, as their output differs between libraries.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }
    /// From 0 to `count` - 1, for a count of at most 2^32.
    std::uint32_t below(std::uint64_t count) { return std::uint32_t(((bits() >> 32U) * count) >> 32U); }
    /// From 0 up to but not including 1.
    double fraction() { return double(bits() >> 11U) * 0x1p-53; }

private:
    std::uint64_t state_;
};

} // namespace glowgrid
