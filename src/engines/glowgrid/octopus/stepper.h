#pragma once

#include "glowgrid/octopus/field.h"
#include "glowgrid/octopus/large_kernel.h"
#include "glowgrid/octopus/team.h"

namespace glowgrid::octopus {

/// The working memory and the threads that step a grid too large for the small kernel.
class Stepper {
public:
    Stepper(Layout layout, Rules rules, Threads threads);

    std::uint32_t step(BitPlanes& levels, const Control& control);

private:
    /// Where a cell's flash is kept.
    struct Flag {
        Chunk* chunk;
        Point place;
        Word* word;
        Word bit;
    };

    /// Returns how much padding it lit.
    std::uint32_t wrapRound();
    bool listUnsettled();
    template <typename Work>
    void forEach(std::size_t count, Work work);

    Rules rules_;
    std::vector<Chunk> chunks_;
    std::vector<Chunk*> listed_;
    /// Where edges wrap: each cell on an edge, and the padding beyond the opposite edge that flashes with it.
    std::vector<std::pair<Flag, Flag>> echoes_;
    Team team_;
};

} // namespace glowgrid::octopus
