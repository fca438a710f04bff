#include "glowgrid/beam/scores.h"

namespace glowgrid::beam {

Scores scoreEntries(const Grid& grid, const Control& control) {
    Scores scores{grid.size(), {}, {}};
    const int entries = entryCount(grid.size());
    for (int i = 0; i < entries; ++i) {
        control.report(double(i) / entries);
        Tracer tracer(grid, entryAt(i, grid.size()));
        tracer.finish(control.quiet());
        scores.counts.push_back(tracer.energized());
    }
    scores.best = entryAt(int(std::ranges::max_element(scores.counts) - scores.counts.begin()), grid.size());
    return scores;
}

} // namespace glowgrid::beam
