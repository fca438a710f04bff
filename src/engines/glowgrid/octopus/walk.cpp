// A pop can be taken back by lowering the same neighbours, so no earlier state is kept.

#include "glowgrid/octopus/walk.h"

#include "glowgrid/octopus/neighbours.h"

#include <stdexcept>

namespace glowgrid::octopus {
namespace {

const Grid& walkable(const Grid& grid) {
    grid.require(Kind::Octopus);
    if (grid.size().area() > maxWalkCells) {
        throw std::length_error("a step's queue is shown for grids of up to " + std::to_string(maxWalkCells) +
                                " cells");
    }
    return grid;
}

} // namespace

Walk::Walk(const Grid& before) : after_(walkable(before)), levels_(before) {
    const Cell threshold = before.rules().threshold;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            if (++levels_[{x, y}] > threshold) {
                order_.push_back({{x, y}, 1});
            }
        }
    }
    queued_ = order_.size();
    while (!done()) {
        pop();
    }
    std::ranges::transform(levels_.cells(), after_.cells().begin(),
                           [threshold](Cell level) { return level > threshold ? Cell(0) : level; });
    seek(0);
}

void Walk::seek(std::size_t pops) {
    pops = std::min(pops, length());
    // Going back one too far, and on again, tells what the latest pop did.
    while (pops_ > 0 && pops_ >= pops) {
        unpop();
    }
    touches_.clear();
    while (pops_ < pops) {
        pop();
    }
}

void Walk::pop() {
    const Flash flash = order_[pops_++];
    const Rules rules = after_.rules();
    touches_.clear();
    forEachNeighbour(flash.cell, levels_.size(), rules, [&](Point cell) {
        const std::uint8_t old = levels_[cell]++;
        const Effect effect = old < rules.threshold    ? Effect::Raised
                              : old == rules.threshold ? Effect::Queued
                                                       : Effect::AlreadyFlashed;
        touches_.push_back({cell, levels_[cell], effect});
        if (effect == Effect::Queued && queued_++ == order_.size()) {
            order_.push_back({cell, flash.wave + 1});
        }
    });
}

void Walk::unpop() {
    const Rules rules = after_.rules();
    forEachNeighbour(order_[--pops_].cell, levels_.size(), rules,
                     [&](Point cell) { queued_ -= std::size_t(--levels_[cell] == rules.threshold); });
}

} // namespace glowgrid::octopus
