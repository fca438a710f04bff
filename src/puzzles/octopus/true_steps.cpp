#include "puzzles/octopus/true_steps.h"

#include "services/io/error.h"
#include "services/puzzle/debug_words.h"

#include <bit>

namespace glowgrid::debug {

TrueSteps::TrueSteps(const Grid& start, const Control& control)
    : control_(control.quiet()), area_(start.size().area()), field_(start, control_),
      kept_(start.cells().begin(), start.cells().end()), far_(start),
      budget_(std::max(octopus::defaultBudget(start.size()), 10 * octopus::part1Steps)) {}

std::span<const Cell> TrueSteps::at(octopus::Step step) {
    constexpr std::size_t mostBytes = std::size_t(64) << 20U;
    while (step >= keptSteps() && !cycle_ && kept_.size() + area_ <= mostBytes) {
        control_.check();
        field_.step(control_);
        const Grid next = field_.grid(control_);
        // Brent's way to find a cycle.
        if (const octopus::Step earlier = std::bit_floor(keptSteps() - 1);
            std::ranges::equal(next.cells(), kept(earlier))) {
            cycle_ = {earlier, keptSteps() - earlier};
        } else {
            kept_.insert(kept_.end(), next.cells().begin(), next.cells().end());
        }
    }
    if (step < keptSteps() || cycle_) {
        return kept(step < keptSteps() ? step : cycle_->start + (step - cycle_->start) % cycle_->period);
    }
    if (step < farStep_ || farStep_ < keptSteps() - 1) {
        farStep_ = keptSteps() - 1;
        std::ranges::copy(kept(farStep_), far_.cells().begin());
    }
    std::optional<octopus::Advanced> reached =
        octopus::advanceWithin(far_, step - farStep_, budget_, control_);
    if (!reached) {
        throw io::Error(
            tr("The output shows step %1, which would take too long to reach on this grid.").arg(step));
    }
    // A far step that was reached through a cycle has not cost all that is left.
    budget_ -= std::min(step - farStep_, (budget_ + 1) / 2);
    far_ = std::move(reached->grid);
    farStep_ = step;
    return far_.cells();
}

Grid TrueSteps::gridAt(octopus::Step step) {
    const std::span<const Cell> levels = at(step);
    Grid grid = far_;
    std::ranges::copy(levels, grid.cells().begin());
    return grid;
}

} // namespace glowgrid::debug
