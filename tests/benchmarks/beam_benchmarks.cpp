#include "benchmarks/cases.h"
#include "glowgrid/beam/cause.h"
#include "glowgrid/beam/scores.h"
#include "reference/beam_families.h"
#include "reference/plain_beam.h"

namespace glowgrid::bench {
namespace {

/// A grid with an entry that lights most of it.
struct Lit {
    Grid grid;
    Entry entry = beam::scoreEntries(grid).best;
};

const Lit* largeGrid() {
    static const Lit lit{test::beamFamilies().front().make({4096, 4096}, 1)};
    return &lit;
}

} // namespace

void addBeamPuzzle(Cases& cases, const std::string& name, const std::string& text) {
    const auto input = [text] { return text; };
    cases.add(name + "/every count", input,
              [](const std::string& t) { return beam::scoreEntries(Grid::fromText(t)).part2(); });
    cases.add(name, input, [](const std::string& t) { return beam::solve(Grid::fromText(t)).part2; });
    cases.add(name + "/plain", input,
              [](const std::string& t) { return std::ranges::max(plain::scores(Grid::fromText(t))); });
    cases.compare(name + "/plain", name);
}

void addBeamCases(Cases& cases) {
    const auto nameOf = [](const test::BeamFamily& family) {
        return std::string("beam 1024/") + family.name;
    };
    for (const auto& family : test::beamFamilies()) {
        cases.add(
            nameOf(family),
            [family] {
                return family.make({1024, 1024}, 1);
            },
            [](const Grid& grid) { return beam::scoreEntries(grid).part2(); });
        if (&family != test::beamFamilies().data()) {
            cases.compare(nameOf(family), nameOf(test::beamFamilies().front()));
        }
    }

    constexpr Point farTile{4000, 4000};
    cases.addCancellable("beam 4096/all entries", largeGrid, [](const Lit* lit, const Control& control) {
        return beam::scoreEntries(lit->grid, control).part2();
    });
    cases.add("beam 4096/plain trace", largeGrid,
              [](const Lit* lit) { return plain::energized(lit->grid, lit->entry); });
    cases.compare("beam 4096/all entries", "beam 4096/plain trace");
    cases.addCancellable("beam 4096/tracer", largeGrid, [](const Lit* lit, const Control& control) {
        beam::Tracer tracer(lit->grid, lit->entry);
        tracer.finish(control);
        return tracer.energized();
    });
    cases.addCancellable("beam 4096/shortest path", largeGrid, [=](const Lit* lit, const Control& control) {
        return beam::shortestPath(lit->grid, lit->entry, farTile, control).size();
    });
    cases.addCancellable("beam 4096/entries lighting", largeGrid,
                         [=](const Lit* lit, const Control& control) {
                             return beam::entriesLighting(lit->grid, farTile, control).size();
                         });
}

} // namespace glowgrid::bench
