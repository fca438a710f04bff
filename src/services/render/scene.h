#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"
#include "services/render/style.h"

#include <functional>
#include <memory>

namespace glowgrid::render {

/// What a scene's colours mean: a few sample cells, or a scale, or both.
struct Legend {
    QString title;
    std::vector<std::pair<Look, QString>> samples = {};
    /// The numbers that Tints stand for, at even steps from `first` to `last`.
    std::vector<std::uint64_t> scale = {};
    Tint first = 0;
    Tint last = 255;
    /// The scale is in ticks or steps, so a timeline can take its colours.
    bool ofTime = false;
};

/// An Arm along which a beam's head is passing, or has passed within `longest` ticks.
struct Streak {
    static constexpr int longest = 9;

    Point cell;
    Direction arm = Direction::East;
    /// Towards the cell's centre.
    bool inward = false;
    /// Ticks since the beam entered the cell.
    std::uint8_t age = 0;
    Tint tint = 0;
};

/// Cells pooled two by two, again and again, each pool lit if any of its cells is.
struct Overview {
    Plane<Shade> shades;
    Plane<Tint> tints;
};

/// An immutable description of what the board shows, cheap to copy. All but the first two may be missing.
struct Scene {
    const Style* style = nullptr;
    std::shared_ptr<const Plane<Look>> looks = {};
    /// Both or neither; they may be one plane. Tiny cells show the lower of the two.
    std::array<std::shared_ptr<const Plane<Tint>>, 2> tints = {};
    /// Element n covers 2^(n+1) cells a side.
    std::shared_ptr<const std::vector<Overview>> overview = {};
    /// Written on the cells where they are large enough.
    std::function<std::uint64_t(Point)> numbers = {};
    /// More words on a cell than its Look gives.
    std::function<QString(Point)> remark = {};
    std::shared_ptr<const Legend> legend = {};

    /// The frame before, from which cells change as the phase goes by.
    std::shared_ptr<const Plane<Look>> earlier = {};
    /// By rising row.
    std::shared_ptr<const std::vector<Streak>> streaks = {};
    /// The run ends here, so the streaks are gone when the phase reaches 1.
    bool settles = false;

    Size size() const { return looks->size(); }
    QString state(Point cell) const;
    /// Whether the phase makes a difference.
    bool moves() const { return earlier || streaks; }
    Tint tintAt(Point cell, std::size_t which) const {
        return tints[which] ? (*tints[which])[cell] : style->tint((*looks)[cell]);
    }
    /// Fills `out` with the Tints that tiny cells show, from `first` along its row.
    void readTints(Point first, std::span<Tint> out) const;
};

/// A scene with its overview, which takes time in proportion to its area.
Scene makeScene(const Style& style, Plane<Look> looks, const Control& control,
                std::array<std::shared_ptr<const Plane<Tint>>, 2> tints = {});

} // namespace glowgrid::render
