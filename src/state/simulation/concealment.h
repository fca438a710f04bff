#pragma once

#include "services/puzzle/puzzle.h"

namespace glowgrid {

/// How much of what is known about a grid is kept from the user. Each hides all that the one before does.
enum class Concealment : std::uint8_t {
    None,
    /// Every number and place from which the answer to either part can be read. The board still runs.
    Answers,
    /// All but the cells on show. Time and the entry stand still.
    Outcome
};

/// Stands in for a figure that is concealed.
Figure hiddenFigure();
/// What is left to show of a frame. Null stays null, and so does every frame whose outcome is hidden.
std::shared_ptr<const Frame> concealed(std::shared_ptr<const Frame> frame, const Puzzle& puzzle,
                                       Concealment concealment);
std::shared_ptr<const Results> concealed(std::shared_ptr<const Results> results, Concealment concealment);

} // namespace glowgrid
