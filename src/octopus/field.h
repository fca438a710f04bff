#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"

namespace glowgrid::octopus {

using Step = std::uint64_t;

/// 10^12 steps of a large grid pass 2^64 flashes.
__extension__ using Total = unsigned __int128;
std::string toString(Total total);

/// The octopuses' levels, packed for fast stepping.
class Field {
public:
    explicit Field(const Grid& grid);

    /// One generation; returns how many flashed. They are the cells now at level 0.
    /// If cancelled part-way, the field may only be assigned to or destroyed.
    std::uint32_t step(const Control& control = {});
    Grid grid() const;

    bool operator==(const Field& other) const;

private:
    Grid levels_;
};

} // namespace glowgrid::octopus
