// The grid becomes a circuit, whose entries are then counted along a tree. That costs about one trace for
// random grids, chains and most things people draw. It is slow where each entry lights a large region of its
// own, as in some repeating patterns, so it gets a fraction of the time that masks need, and then they take
// over.

#include "glowgrid/beam/scores.h"

#include "glowgrid/beam/mask_count.h"
#include "glowgrid/beam/tree_count.h"

namespace glowgrid::beam {
namespace {

/// Maps a stage's progress to its share of the whole.
Control stage(const Control& whole, double from, double to) {
    return {whole.stop, [&whole, from, to](double done) { whole.report(from + (to - from) * done); }};
}

std::size_t patienceFor(const Circuit& circuit) {
    const std::size_t area = circuit.size.area();
    const std::size_t paintingAllOnce = circuit.stretches.size() + area / 32;
    const std::size_t batches = circuit.leads.size() / entriesPerMask + 1;
    return 3 * paintingAllOnce + batches * area / 8;
}

Scores score(const Grid& grid, Wanted wanted, const Control& control) {
    const Circuit circuit = buildCircuit(grid, stage(control, 0, 0.5));
    auto counts = countAlongTree(circuit, wanted, patienceFor(circuit), stage(control, 0.5, 0.7));
    Scores scores{
        grid.size(), counts ? std::move(*counts) : countWithMasks(circuit, stage(control, 0.7, 1)), {}};
    scores.best = entryAt(int(std::ranges::max_element(scores.counts) - scores.counts.begin()), grid.size());
    return scores;
}

} // namespace

Scores scoreEntries(const Grid& grid, const Control& control) {
    return score(grid, Wanted::EveryCount, control);
}

Answers solve(const Grid& grid, const Control& control) {
    const Scores some = score(grid, Wanted::FirstAndBest, control);
    return {some.part1(), some.part2(), some.best};
}

} // namespace glowgrid::beam
