#include "glowgrid/octopus/fate.h"

#include "glowgrid/octopus/cycle_watch.h"

namespace glowgrid::octopus {

Fate runToFate(Field& field, Step budget, const Control& control) {
    const std::size_t area = field.planes().layout().size().area();
    CycleWatch watch(field);
    for (Step step = 0; step < budget;) {
        const Stride stride = watch.stride(field, step, budget, control);
        step += stride.steps;
        if (stride.lastFlashes == area) {
            return {Outcome::Syncs, step};
        }
        if (const auto lap = watch.see(field, step, 0)) {
            return {Outcome::Never, step, lap->period};
        }
    }
    return {Outcome::Undecided, budget};
}

} // namespace glowgrid::octopus
