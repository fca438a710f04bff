#pragma once

#include "glowgrid/octopus/field.h"

namespace glowgrid::octopus {

/// From 1; 0 for a cell that does not flash.
using Wave = std::uint32_t;

/// A neighbour's flash that raised a cell.
struct Raise {
    Point from;
    Wave wave = 0;

    friend bool operator==(Raise, Raise) = default;
};

/// One step taken apart into its waves.
class Cascade {
public:
    explicit Cascade(Grid before, const Control& control = {});

    const Grid& before() const { return before_; }
    Wave waveCount() const { return Wave(flashesPerWave_.size()); }
    const Plane<Wave>& waves() const { return waves_; }
    /// How many cells flash in `wave`, from 1 to waveCount().
    std::uint32_t flashesIn(Wave wave) const { return flashesPerWave_.at(wave - 1); }

    /// Levels after the rise and the flashes of waves 1 to `wave` (0: the rise alone), before the reset.
    /// The cells of the next wave, and those that have flashed, stand above the threshold.
    Plane<std::uint8_t> levelsAfter(Wave wave, const Control& control = {}) const;
    /// Every neighbour of `cell` that flashes in this step, by rising wave, once for each raise that it
    /// gives.
    std::vector<Raise> raises(Point cell) const;
    /// From a wave-1 flash to `cell`, each a neighbour from the wave before the next. Empty if it does not
    /// flash.
    std::vector<Point> chain(Point cell) const;

private:
    Grid before_;
    Plane<Wave> waves_;
    std::vector<std::uint32_t> flashesPerWave_;
};

} // namespace glowgrid::octopus
