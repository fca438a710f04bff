#pragma once

#include "services/compare/compare.h"

namespace glowgrid::debug {

/// What a solver printed about its beam.
struct BeamOutput {
    /// An arrow map shows an optic as itself, lit or not.
    static constexpr char unknown = '?';

    OutputForm form = OutputForm::HashMap;
    std::optional<Axes> axes;
    QString reading;
    /// `.`, `#`, one of `>v<^`, a count of beams from `2` to `4`, or `unknown`.
    Plane<char> tiles;
    /// Listed coordinates that are not on the grid.
    std::vector<Point> outside = {};
};

/// Indexed by Direction.
inline constexpr std::string_view arrows = ">v<^";

/// The last map of the grid's size, or else the coordinates. `truth` only settles the order of unlabelled
/// coordinates. Throws io::Error.
BeamOutput readBeamOutput(const io::Text& text, const Grid& grid, const Plane<beam::Directions>& truth,
                          std::optional<Axes> axes, const Control& control);

} // namespace glowgrid::debug
