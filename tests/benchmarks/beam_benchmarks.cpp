#include "benchmarks/cases.h"
#include "glowgrid/beam/cause.h"
#include "glowgrid/beam/improve.h"
#include "glowgrid/beam/reach.h"
#include "glowgrid/beam/scores.h"
#include "glowgrid/beam/search.h"
#include "reference/beam_families.h"
#include "reference/plain_beam.h"

#include <cstdio>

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

Grid familyGrid(std::string_view name, int side) {
    return std::ranges::find(test::beamFamilies(), name, &test::BeamFamily::name)->make({side, side}, 1);
}

beam::Count traceAll(const Lit& lit) {
    beam::Tracer tracer(lit.grid, lit.entry);
    tracer.finish();
    return tracer.energized();
}

void addEdges(Cases& cases) {
    const auto everyCount = [](const Lit& lit) { return beam::scoreEntries(lit.grid).part2(); };
    for (const Edges edges : {Edges::Open, Edges::Wrap}) {
        const auto make = [edges] {
            Grid grid = familyGrid("10% optics", 1024);
            grid.setRules({edges});
            return Lit{grid};
        };
        const std::string name = edges == Edges::Open ? "beam edges/open" : "beam edges/wrap";
        cases.add(name + "/all entries", make, everyCount);
        cases.add(name + "/tracer", make, traceAll);
    }
    cases.compare("beam edges/wrap/all entries", "beam edges/open/all entries");
    cases.compare("beam edges/wrap/tracer", "beam edges/open/tracer");
}

void addHardGrids(Cases& cases) {
    for (const auto& [family, side] :
         {std::pair("wallpaper", 2048), {"wallpaper", 4096}, {"all splitters", 8192}}) {
        cases.add(
            "beam " + std::to_string(side) + "/" + family,
            [name = family, size = side] { return familyGrid(name, size); },
            [](const Grid& grid) { return beam::scoreEntries(grid).part2(); });
    }
    cases.compare("beam 4096/wallpaper", "beam 2048/wallpaper");
    for (const char* family : {"10% optics", "wallpaper"}) {
        cases.add(
            std::string("beam 1024/entries for each tile, ") + family,
            [family] { return familyGrid(family, 1024); },
            [](const Grid& grid) { return beam::entriesPerTile(grid).width(); });
    }
}

/// Scatters the optics anew for each grid.
Record sampleMostLit(const Hunt& hunt, int optics) {
    return runHunt(hunt, [&](Hunter& hunter) {
        do {
            Grid grid(Kind::Beam, hunt.size);
            for (int i = 0; i < optics; ++i) {
                grid.cells()[hunter.random().below(hunt.size.area())] = Cell(1 + hunter.random().below(4));
            }
            hunter.offer(grid, plain::energized(grid, {}));
        } while (hunter.tried());
    });
}

// What counts here is the record, not the time, so it is printed.
void addHunts(Cases& cases) {
    for (const auto& [side, optics] : {std::pair(20, 12), {110, 20}, {110, 80}}) {
        const std::string name =
            "beam hunt/" + std::to_string(side) + ", " + std::to_string(optics) + " optics";
        cases.addOnce(name, [name, size = Size{side, side}, most = optics] {
            constexpr std::chrono::seconds time(2);
            const Hunt hunt{.size = size, .time = time};
            std::printf("%s: %d lit by the search, %d by sampling\n", name.c_str(),
                        int(beam::searchMostLit(hunt, most).value), int(sampleMostLit(hunt, most).value));
            return double(time.count());
        });
    }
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

    // Plain takes the fourth power of the side.
    if (Grid::fromText(text).size().area() <= Size{128, 128}.area()) {
        const auto lit = [text] { return Lit{Grid::fromText(text)}; };
        cases.add(name + "/improve", lit, [](const Lit& l) { return beam::improve(l.grid, l.entry).before; });
        cases.add(name + "/improve/plain", lit,
                  [](const Lit& l) { return plain::everyChange(l.grid, l.entry).width(); });
        cases.compare(name + "/improve/plain", name + "/improve");
    }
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

    addEdges(cases);
    addHardGrids(cases);
    addHunts(cases);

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
