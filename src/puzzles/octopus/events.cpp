#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/solve.h"
#include "puzzles/octopus/faulty_solver.h"
#include "puzzles/octopus/mistakes.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

/// Which of the things that can happen in a step do, in any of the steps noted.
struct StepHappenings {
    octopus::Wave mostWaves = 0;
    /// As in eightNeighbours: a flash raises the neighbour there while that has yet to flash.
    std::array<bool, eightNeighbours.size()> raised{};
    /// Left, top, right and bottom: so is an octopus there raised.
    std::array<bool, 4> rimRaised{};
    bool raisedTwice = false;
    bool raisedAfterFlash = false;

    void note(const Plane<octopus::Wave>& waves, Point at) {
        int raises = 0;
        for (std::size_t i = 0; i < eightNeighbours.size(); ++i) {
            const Point from = at - eightNeighbours[i];
            if (!waves.contains(from) || waves[from] == 0) {
                continue;
            }
            const bool inTime = waves[at] == 0 || waves[at] > waves[from];
            raised[i] |= inTime;
            raises += inTime ? 1 : 0;
            raisedAfterFlash |= waves[at] != 0 && waves[at] < waves[from];
        }
        raisedTwice |= raises > 1;
        const std::array onRim{at.x == 0, at.y == 0, at.x == waves.width() - 1, at.y == waves.height() - 1};
        for (std::size_t side = 0; side < onRim.size(); ++side) {
            rimRaised[side] |= onRim[side] && raises > 0;
        }
        mostWaves = std::max(mostWaves, waves[at]);
    }
};

} // namespace

std::vector<Event> octopusEvents(const Grid& grid, Part part, const Control& control) {
    constexpr octopus::Step mostSteps = 1000;
    const octopus::Step steps = part == Part::One ? octopus::part1Steps : mostSteps;
    StepHappenings seen;
    octopus::Field field(grid, control);
    std::optional<octopus::Step> unison;
    // Once all have flashed together nothing new happens.
    for (octopus::Step step = 1; step <= steps && !unison; ++step) {
        const octopus::Cascade cascade(field.grid(control), control);
        for (int y = 0; y < grid.height() && cascade.waveCount() > 0; ++y) {
            control.check();
            for (int x = 0; x < grid.width(); ++x) {
                seen.note(cascade.waves(), {x, y});
            }
        }
        unison = field.step(control) == grid.size().area() ? std::optional(step) : std::nullopt;
    }
    std::vector<Event> events;
    const auto add = [&events](bool happens, const Event& event) {
        if (happens) {
            events.push_back(event);
        }
    };
    add(seen.mostWaves > 1, tr("a flash sets off another"));
    add(seen.mostWaves > 2, tr("a chain of three flashes runs within one step"));
    add(seen.raisedTwice, tr("two flashes raise the same octopus in one step"));
    add(seen.raisedAfterFlash, tr("an octopus flashes beside one that has flashed earlier in the step"));
    const bool early = unison && *unison <= octopus::part1Steps;
    add(early, tr("all flash together within 100 steps"));
    add(!early, tr("they do not all flash together within 100 steps"));
    const std::array rim{tr("first column"), tr("first row"), tr("last column"), tr("last row")};
    for (std::size_t side = 0; side < rim.size(); ++side) {
        add(seen.rimRaised[side], tr("a flash raises an octopus in the %1").arg(rim[side]));
    }
    for (std::size_t i = 0; i < eightNeighbours.size(); ++i) {
        add(seen.raised[i],
            tr("a flash raises its neighbour to the %1").arg(compassName(eightNeighbours[i])));
    }
    return events;
}

} // namespace glowgrid::debug
