#include "glowgrid/beam/cause.h"

namespace glowgrid::beam {
namespace {

constexpr std::size_t raysPerCheck = 1U << 14U;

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
    control.check();
    Plane<FirstArrivals> arrivals(grid.size());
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

    std::vector<Ray> path(tracer.tick());
    path.back() = *std::ranges::find(tracer.heads(), target, &Ray::at);
    for (std::size_t i = path.size() - 1; i > 0; --i) {
        const Direction way = path[i].heading;
        const Point from = path[i].at - offset(way);
        path[i - 1] = {from, grid.tile(from) == Tile::Empty ? way : arrivals[from].before(way)};
        if (i % raysPerCheck == 0) {
            control.check();
        }
    }
    return path;
}

std::vector<Entry> entriesLighting(const Grid& grid, Point target, const Control& control) {
    if (!grid.contains(target)) {
        return {};
    }
    // Searches backwards, for every ray from which a beam gets to the target.
    Plane<Directions> reaches(grid.size());
    std::vector<Ray> pending;
    for (const Direction heading : allDirections) {
        reaches[target] |= heading;
        pending.push_back({target, heading});
    }
    for (std::size_t done = 0; !pending.empty(); ++done) {
        if (done % raysPerCheck == 0) {
            control.report(double(done) / double(allDirections.size() * grid.size().area()));
        }
        const Ray ray = pending.back();
        pending.pop_back();
        const Point from = ray.at - offset(ray.heading);
        if (!grid.contains(from)) {
            continue;
        }
        for (const Direction heading : allDirections) {
            if (exits(grid.tile(from), heading).has(ray.heading) && !reaches[from].has(heading)) {
                reaches[from] |= heading;
                pending.push_back({from, heading});
            }
        }
    }

    std::vector<Entry> entries;
    for (int i = 0; i < entryCount(grid.size()); ++i) {
        const Entry entry = entryAt(i, grid.size());
        if (reaches[firstTile(entry, grid.size())].has(entry.heading())) {
            entries.push_back(entry);
        }
    }
    return entries;
}

} // namespace glowgrid::beam
