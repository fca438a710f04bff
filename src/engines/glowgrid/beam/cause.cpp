#include "glowgrid/beam/cause.h"

#include "glowgrid/beam/circuit.h"
#include "glowgrid/core/pace.h"

namespace glowgrid::beam {
namespace {

/// For each way out of one tile, the heading of the first beam that took it.
class FirstArrivals {
public:
    void note(Direction heading, Directions ways) {
        for (const Direction way : allDirections) {
            if (ways.has(way) && codeOf(way) == 0) {
                codes_ |= (unsigned(heading) ^ unsigned(opposite(way))) << shiftOf(way);
            }
        }
    }
    Direction before(Direction way) const { return Direction(codeOf(way) ^ unsigned(opposite(way))); }

private:
    static unsigned shiftOf(Direction way) { return 2 * unsigned(way); }
    unsigned codeOf(Direction way) const { return (unsigned(codes_) >> shiftOf(way)) & 3U; }

    // Two bits a way. No beam turns back on itself, which leaves code 0 free for "none yet".
    std::uint8_t codes_ = 0;
};

} // namespace

std::vector<Ray> shortestPath(const Grid& grid, Entry entry, Point target, const Control& control) {
    Tracer tracer(grid, entry);
    if (!grid.contains(target)) {
        return {};
    }
    auto arrivals = blankPlane<FirstArrivals>(grid.size(), control);
    while (!tracer.headings()[target].any()) {
        if (tracer.finished()) {
            return {};
        }
        for (const Ray ray : tracer.heads()) {
            if (const Tile tile = grid.tile(ray.at); tile != Tile::Empty) {
                arrivals[ray.at].note(ray.heading, exits(tile, ray.heading));
            }
        }
        tracer.advanceTo(tracer.tick() + 1, control);
    }

    auto path = blankVector<Ray>(tracer.tick(), control);
    path.back() = *std::ranges::find(tracer.heads(), target, &Ray::at);
    Pace pace;
    for (std::size_t i = path.size() - 1; i > 0; --i) {
        const Direction way = path[i].heading;
        const Point from = tileAfter(grid, path[i].at, opposite(way));
        path[i - 1] = {from, grid.tile(from) == Tile::Empty ? way : arrivals[from].before(way)};
        if (pace.due()) {
            control.check();
        }
    }
    return path;
}

std::vector<Entry> entriesLighting(const Grid& grid, Point target, const Control& control) {
    const Circuit circuit = buildCircuit(grid, control);
    Pace pace;
    const auto crossesTarget = [&](Stretch stretch) {
        if (pace.due()) {
            control.check();
        }
        return Rect::spanning(stretch.from.point(), stretch.to.point()).contains(target);
    };
    // A part comes after all that it feeds.
    std::vector<bool> lights(circuit.parts.size());
    for (PartId part = 0; part < circuit.parts.size(); ++part) {
        lights[part] = std::ranges::any_of(circuit.fedBy(part), [&](PartId fed) { return lights[fed]; }) ||
                       std::ranges::any_of(circuit.stretchesOf(part), crossesTarget);
        if (pace.due()) {
            control.check();
        }
    }

    std::vector<Entry> entries;
    for (int i = 0; i < entryCount(grid.size()); ++i) {
        if (lights[circuit.leads[i]]) {
            entries.push_back(entryAt(i, grid.size()));
        }
    }
    return entries;
}

} // namespace glowgrid::beam
