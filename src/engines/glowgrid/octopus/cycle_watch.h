#pragma once

#include "glowgrid/octopus/field.h"

namespace glowgrid::octopus {

/// Steps after `from` repeat every `period` steps, and no sooner, with `flashes` in each round.
struct Lap {
    Step from = 0;
    Step period = 0;
    Total flashes = 0;
};

/// Brent's cycle detection: each state is compared with one earlier state, which is renewed at doubling
/// intervals. Unequal states nearly always differ in their first bytes, so this costs next to nothing.
class CycleWatch {
public:
    explicit CycleWatch(Field start) : anchor_(std::move(start)) {}

    /// To be called for each step in turn, with the flashes of all steps so far.
    std::optional<Lap> see(const Field& field, Step step, Total total) {
        if (field == anchor_) {
            return Lap{anchorStep_, step - anchorStep_, total - anchorTotal_};
        }
        if (step >= 2 * anchorStep_ + firstInterval) {
            anchor_ = field;
            anchorStep_ = step;
            anchorTotal_ = total;
        }
        return std::nullopt;
    }

private:
    /// A synchronised grid has a period of 10.
    static constexpr Step firstInterval = 16;

    Field anchor_;
    Step anchorStep_ = 0;
    Total anchorTotal_ = 0;
};

} // namespace glowgrid::octopus
