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
    Rows band(int index) const { return {height_ * index / bands_, height_ * (index + 1) / bands_}; }

    int height_;
    int threads_;
    int bands_;
    Flashes flashes_;
    Team team_;
};

} // namespace glowgrid::octopus
