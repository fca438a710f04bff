#include "glowgrid/octopus/field.h"

#include "glowgrid/octopus/small_kernel.h"
#include "glowgrid/octopus/stepper.h"

namespace glowgrid::octopus {

Field::Field(const Grid& grid, const Control& control, Threads threads)
    : levels_(grid, control), rules_(grid.rules()), threads_(threads) {
    grid.require(Kind::Octopus);
    if (rules_.threshold < Rules().threshold && std::ranges::max(grid.cells()) > rules_.threshold) {
        overfull_ = std::make_shared<Grid>(grid);
    }
}

Field::Field(const Field& other)
    : levels_(other.levels_), rules_(other.rules_), overfull_(other.overfull_), threads_(other.threads_) {}

Field& Field::operator=(const Field& other) {
    if (this == &other) {
        return *this;
    }
    if (levels_.layout() != other.levels_.layout() || rules_ != other.rules_ || threads_ != other.threads_) {
        stepper_.reset();
    }
    levels_ = other.levels_;
    rules_ = other.rules_;
    overfull_ = other.overfull_;
    threads_ = other.threads_;
    return *this;
}

Field::Field(Field&& other) noexcept = default;
Field& Field::operator=(Field&& other) noexcept = default;
Field::~Field() = default;

std::uint32_t Field::step(const Control& control) {
    return stride(1, *this, control).lastFlashes;
}

Stride Field::stride(Step most, const Field& watched, const Control& control) {
    constexpr Step longestStride = 4096;
    control.check();
    Stride stride;
    if (levels_.layout().small()) {
        stride = strideSmall(levels_, rules_, std::min(most, longestStride), watched.levels_);
    } else {
        if (!stepper_) {
            stepper_ = std::make_unique<Stepper>(levels_.layout(), rules_, threads_);
        }
        const std::uint32_t flashes = stepper_->step(levels_, control);
        stride = {1, flashes, flashes};
    }
    overfull_.reset();
    return stride;
}

Grid Field::grid(const Control& control) const {
    return gridReusing(std::nullopt, control);
}

Grid Field::gridReusing(std::optional<Grid> spare, const Control& control) const {
    if (overfull_) {
        return *overfull_;
    }
    const Size size = levels_.layout().size();
    const bool fits = spare && spare->kind() == Kind::Octopus && spare->size() == size;
    Grid grid = fits ? std::move(*spare) : Grid(Kind::Octopus, size);
    grid.setRules(rules_);
    levels_.read(grid, control);
    return grid;
}

} // namespace glowgrid::octopus
