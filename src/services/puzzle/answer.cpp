#include "services/puzzle/answer.h"

#include "services/puzzle/puzzle.h"

namespace glowgrid::debug {

Expected expectedAnswer(const Grid& grid, Part part, std::optional<std::uint64_t> budget,
                        const Control& control) {
    return puzzleOf(grid).expected(grid, part, budget, control);
}

} // namespace glowgrid::debug
