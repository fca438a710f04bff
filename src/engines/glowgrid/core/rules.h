#pragma once

#include <cstdint>

namespace glowgrid {

/// With Wrap, what leaves one side comes in at the opposite one.
enum class Edges : std::uint8_t { Open, Wrap };

/// Four leaves out the diagonals.
enum class Neighbours : std::uint8_t { Eight = 8, Four = 4 };

/// A variant of a puzzle. The defaults are the puzzles' own, and an engine ignores what is not about it.
struct Rules {
    Edges edges = Edges::Open;
    Neighbours neighbours = Neighbours::Eight;
    /// An octopus above this level flashes; 1 to 9.
    std::uint8_t threshold = 9;

    constexpr bool standard() const { return *this == Rules(); }
    friend constexpr bool operator==(Rules, Rules) = default;
};

} // namespace glowgrid
