#include "glowgrid/octopus/fate.h"

#include "glowgrid/octopus/cycle_watch.h"

namespace glowgrid::octopus {

Fate runToFate(Field& field, Step budget, const Control& control) {
    const std::size_t area = field.planes().layout().size().area();
    CycleWatch watch(field);
    for (Step step = 1; step <= budget; ++step) {
        if (field.step(control) == area) {
            return {Outcome::Syncs, step};
        }
        if (const auto lap = watch.see(field, step, 0)) {
            return {Outcome::Never, step, lap->period};
        }
    }
    return {Outcome::Undecided, budget};
}

} // namespace glowgrid::octopus
