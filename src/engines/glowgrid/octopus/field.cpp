#include "glowgrid/octopus/field.h"

#include "glowgrid/octopus/small_kernel.h"
#include "glowgrid/octopus/stepper.h"

namespace glowgrid::octopus {

std::string toString(Total total) {
    std::string digits;
    do {
        digits.insert(digits.begin(), char('0' + int(total % 10)));
        total /= 10;
    } while (total != 0);
    return digits;
}

Field::Field(const Grid& grid, const Control& control, Threads threads)
    : levels_(Layout(grid.size()), levelDigits), threads_(threads) {
    grid.require(Kind::Octopus);
    for (int y = 0; y < grid.height(); ++y) {
        control.check();
        levels_.writeRow(y, grid.row(y), levelBias);
    }
}

Field::Field(const Field& other) : levels_(other.levels_), threads_(other.threads_) {}

Field& Field::operator=(const Field& other) {
    if (levels_.layout() != other.levels_.layout() || threads_ != other.threads_) {
        stepper_.reset();
    }
    levels_ = other.levels_;
    threads_ = other.threads_;
    return *this;
}

Field::Field(Field&& other) noexcept = default;
Field& Field::operator=(Field&& other) noexcept = default;
Field::~Field() = default;

std::uint32_t Field::step(const Control& control) {
    control.check();
    if (levels_.layout().small()) {
        return stepSmall(levels_);
    }
    if (!stepper_) {
        stepper_ = std::make_unique<Stepper>(levels_.layout(), threads_);
    }
    return stepper_->step(levels_, control);
}

Grid Field::grid(const Control& control) const {
    Grid grid(Kind::Octopus, levels_.layout().size());
    for (int y = 0; y < grid.height(); ++y) {
        control.check();
        levels_.readRow(y, 0, grid.row(y), levelBias);
    }
    return grid;
}

} // namespace glowgrid::octopus
