#pragma once

#include "glowgrid/octopus/bit_planes.h"
#include "glowgrid/octopus/total.h"

#include <memory>

namespace glowgrid::octopus {

using Step = std::uint64_t;

/// How many threads step a field: `Threads(3)`, or as many as its size and the machine make worthwhile.
enum class Threads : std::uint8_t { Automatic };

/// Some steps taken in one go.
struct Stride {
    Step steps = 0;
    std::uint64_t flashes = 0;
    /// In the last of them alone.
    std::uint32_t lastFlashes = 0;
};

class Stepper;

/// The octopuses' levels, packed for fast stepping. A copy takes half a byte a cell.
class Field {
public:
    explicit Field(const Grid& grid, const Control& control = {}, Threads threads = Threads::Automatic);
    Field(const Field& other);
    Field(Field&& other) noexcept;
    Field& operator=(const Field& other);
    Field& operator=(Field&& other) noexcept;
    ~Field();

    /// One generation; returns how many flashed. They are the cells now at level 0.
    /// If cancelled, the field stays as it was.
    std::uint32_t step(const Control& control = {});
    /// From 1 to `most` steps, as many as take a fraction of a millisecond, which for a small grid is much
    /// quicker than one by one. It never passes a step in which all flash, or after which it equals
    /// `watched`.
    Stride stride(Step most, const Field& watched, const Control& control = {});
    Grid grid(const Control& control = {}) const;
    /// The same, in the memory of `spare` if that is an octopus grid of this size.
    Grid gridReusing(std::optional<Grid> spare, const Control& control = {}) const;
    Rules rules() const { return rules_; }
    /// Each level plus biasFor(). One above the threshold counts as at it.
    const BitPlanes& planes() const { return levels_; }

    bool operator==(const Field& other) const {
        return levels_ == other.levels_ && rules_ == other.rules_ &&
               (overfull_ && other.overfull_ ? *overfull_ == *other.overfull_ : overfull_ == other.overfull_);
    }

private:
    BitPlanes levels_;
    Rules rules_;
    /// The grid as given, until the first step, if it has levels above the threshold.
    std::shared_ptr<const Grid> overfull_;
    Threads threads_;
    /// Made by the first step and never copied.
    std::unique_ptr<Stepper> stepper_;
};

} // namespace glowgrid::octopus
