#pragma once

#include "glowgrid/octopus/field.h"

namespace glowgrid::octopus {

/// How often each cell has flashed, in as many bit planes as the highest count needs.
class Tally {
public:
    explicit Tally(Layout layout) : counts_(layout, 1) {}

    /// Allocates what the next add() could need.
    void makeRoom();
    /// Counts the cells of `field` that have just flashed. Call makeRoom() first.
    void add(const Field& field) noexcept;
    /// Adds each count, `times` over, to its cell of `counts`.
    void addTo(Plane<std::uint64_t>& counts, std::uint64_t times, const Control& control) const;

    std::size_t bytes() const { return counts_.bytes(); }

private:
    BitPlanes counts_;
    bool topDigitUsed_ = false;
};

} // namespace glowgrid::octopus
