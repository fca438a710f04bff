// The search runs once, and notes when each beam was pushed and popped. A beam waits between those two steps,
// so any step is read off the record in one pass, with nothing to replay.

#include "glowgrid/beam/walk.h"

#include <deque>
#include <unordered_map>

namespace glowgrid::beam {

Walk::Walk(const Grid& grid, Entry entry, Order order, const Control& control)
    : order_(order), pushes_{{{firstRay(grid, entry), 1, 0}}}, totals_{{.waiting = 1}} {
    grid.require(Kind::Beam);
    control.check();
    // By tile and heading. A map, since the steps are limited and the grid is not.
    using Steps = std::array<Step, allDirections.size()>;
    std::unordered_map<std::size_t, Steps> visitedAt;
    std::deque<std::size_t> waiting{0};
    Totals totals;
    Pace pace;
    for (Step step = 1; !waiting.empty() && step <= maxSteps; ++step) {
        Push& taken = pushes_[order == Order::BreadthFirst ? waiting.front() : waiting.back()];
        order == Order::BreadthFirst ? waiting.pop_front() : waiting.pop_back();
        taken.poppedAt = step;
        Pop pop{taken.beam, Fate::Outside};
        const auto [at, heading] = pop.beam.ray;
        if (grid.contains(at)) {
            const auto [tile, dark] = visitedAt.try_emplace(grid.indexOf(at));
            Step& first = tile->second[std::size_t(heading)];
            pop.fate = first == 0 ? Fate::Visited : Fate::AlreadySeen;
            pop.pushed = first == 0 ? exits(grid.tile(at), heading) : Directions();
            pop.visitedAt = first = first == 0 ? step : first;
            totals.energized += Count(dark);
            ++(pop.fate == Fate::Visited ? totals.visited : totals.alreadySeen);
        }
        for (const Direction way : allDirections) {
            if (pop.pushed.has(way)) {
                waiting.push_back(pushes_.size());
                pushes_.push_back({{{tileAfter(grid, at, way), way}, pop.beam.distance + 1, step}});
            }
        }
        totals.waiting = Count(waiting.size());
        pops_.push_back(pop);
        totals_.push_back(totals);
        if (pace.due()) {
            control.report(double(step) / maxSteps);
        }
    }
}

std::span<const Walk::Pop> Walk::popsUpTo(Step step) const {
    if (step > lastStep()) {
        throw std::out_of_range("the search has no such step");
    }
    return std::span(pops_).first(step);
}

std::vector<Walk::Beam> Walk::waiting(Step step, std::size_t most) const {
    const Totals now = totals(step);
    const std::size_t pushed = step + now.waiting;
    std::vector<Beam> beams;
    for (std::size_t i = 0; beams.size() < std::min<std::size_t>(most, now.waiting); ++i) {
        const Push& push = pushes_[order_ == Order::BreadthFirst ? step + i : pushed - 1 - i];
        if (push.poppedAt > step) {
            beams.push_back(push.beam);
        }
    }
    return beams;
}

Plane<Walk::Visit> Walk::visits(Step step, Rect area) const {
    Plane<Visit> visits(area.size());
    for (const Pop& pop : popsUpTo(step)) {
        if (pop.fate == Fate::Visited && area.contains(pop.beam.ray.at)) {
            Visit& visit = visits[pop.beam.ray.at - area.origin()];
            visit.distance = visit.headings.any() ? visit.distance : pop.beam.distance;
            visit.headings |= pop.beam.ray.heading;
        }
    }
    return visits;
}

std::optional<Walk::Step> Walk::nextAfter(Step step, Fate fate) const {
    const auto later = std::span(pops_).subspan(popsUpTo(step).size());
    const auto found = std::ranges::find(later, fate, &Pop::fate);
    return found == later.end() ? std::nullopt : std::optional(step + Step(found - later.begin()) + 1);
}

} // namespace glowgrid::beam
