#include "puzzles/octopus/faulty_solver.h"

#include "glowgrid/octopus/solve.h"

#include <deque>

namespace glowgrid::debug {
namespace {

std::optional<Point> acrossBorder(Point p, Size size, Border border) {
    const Point wrapped{(p.x + size.width) % size.width, (p.y + size.height) % size.height};
    switch (border) {
    case Border::Closed: break;
    case Border::Torus: p = wrapped; break;
    case Border::NegativeWraps: p = {p.x < 0 ? wrapped.x : p.x, p.y < 0 ? wrapped.y : p.y}; break;
    case Border::RowsJoin: p = {wrapped.x, p.y + (p.x - wrapped.x) / size.width}; break;
    case Border::FirstLineSkipped: p = p.x == 0 || p.y == 0 ? Point{-1, -1} : p; break;
    case Border::LastLineSkipped: size = {size.width - 1, size.height - 1}; break;
    }
    return size.contains(p) ? std::optional(p) : std::nullopt;
}

class FaultyField {
public:
    FaultyField(const Grid& grid, const OctopusRules& rules) : rules_(rules), octopuses_(grid.size().area()) {
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                meetNeighbours(grid, {x, y});
            }
        }
    }

    /// Returns the flashes that the solver counts.
    Answer step() {
        flashes_ = 0;
        for (Octopus& octopus : octopuses_) {
            octopus.level += risesLate() ? 0 : 1;
        }
        switch (rules_.spread) {
        case Spread::Waves:
            while (flashOneWave()) {
            }
            break;
        case Spread::FirstWaveOnly: flashOneWave(); break;
        case Spread::Sweeps:
            while (sweep()) {
            }
            break;
        case Spread::Queue:
        case Spread::Stack: workThroughList(); break;
        case Spread::Recursion:
        case Spread::RecursionWhileRising: recurse(); break;
        }
        for (Octopus& octopus : octopuses_) {
            octopus.level = octopus.flashed && !rules_.recharges ? 0 : octopus.level;
            octopus.flashed = false;
        }
        return flashes_;
    }

    bool allDark() const {
        return std::ranges::all_of(octopuses_, [](const Octopus& octopus) { return octopus.level == 0; });
    }

private:
    struct Octopus {
        int level = 0;
        bool flashed = false;
        std::vector<Octopus*> neighbours;
    };

    void meetNeighbours(const Grid& grid, Point at) {
        Octopus& octopus = octopuses_[grid.indexOf(at)];
        octopus.level = grid[at];
        for (const Point way : {Point{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            const auto there = acrossBorder(at + (rules_.columnsFirst ? Point{way.y, way.x} : way),
                                            grid.size(), rules_.border);
            if (there && (rules_.diagonals || way.x == 0 || way.y == 0)) {
                octopus.neighbours.push_back(&octopuses_[grid.indexOf(*there)]);
            }
        }
    }

    bool risesLate() const { return rules_.spread == Spread::RecursionWhileRising; }

    bool ready(const Octopus& octopus) const {
        return !octopus.flashed && octopus.level >= rules_.flashLevel;
    }

    std::deque<Octopus*> allReady() {
        std::deque<Octopus*> found;
        for (Octopus& octopus : octopuses_) {
            if (ready(octopus)) {
                found.push_back(&octopus);
            }
        }
        return found;
    }

    void flash(Octopus& octopus) {
        ++flashes_;
        octopus.flashed = true;
        octopus.level = 0;
    }

    static void raiseAround(const Octopus& octopus) {
        for (Octopus* neighbour : octopus.neighbours) {
            ++neighbour->level;
        }
    }

    bool flashOneWave() {
        const std::deque<Octopus*> wave = allReady();
        for (Octopus* octopus : wave) {
            flash(*octopus);
        }
        for (const Octopus* octopus : wave) {
            raiseAround(*octopus);
        }
        return !wave.empty();
    }

    bool sweep() {
        const Answer before = flashes_;
        for (Octopus& octopus : octopuses_) {
            if (ready(octopus)) {
                flash(octopus);
                raiseAround(octopus);
            }
        }
        return flashes_ > before;
    }

    void workThroughList() {
        for (std::deque<Octopus*> list = allReady(); !list.empty();) {
            Octopus& octopus = *(rules_.spread == Spread::Stack ? list.back() : list.front());
            rules_.spread == Spread::Stack ? list.pop_back() : list.pop_front();
            if (octopus.flashed && rules_.repeat != Repeat::FlashesAgain) {
                flashes_ += rules_.repeat == Repeat::Counted ? 1 : 0;
                continue;
            }
            flash(octopus);
            raiseAround(octopus);
            std::ranges::copy_if(octopus.neighbours, std::back_inserter(list),
                                 [this](const Octopus* neighbour) { return ready(*neighbour); });
        }
    }

    /// The order of a recursive solver, with its call stack spelled out as the raises still owed.
    void recurse() {
        std::vector<Octopus*> owed;
        const auto visit = [&](Octopus& octopus) {
            if (ready(octopus)) {
                flash(octopus);
                owed.insert(owed.end(), octopus.neighbours.rbegin(), octopus.neighbours.rend());
            }
        };
        for (Octopus& start : octopuses_) {
            start.level += risesLate() ? 1 : 0;
            for (visit(start); !owed.empty();) {
                Octopus& raised = *owed.back();
                owed.pop_back();
                ++raised.level;
                visit(raised);
            }
        }
    }

    const OctopusRules& rules_;
    std::vector<Octopus> octopuses_;
    Answer flashes_ = 0;
};

} // namespace

FaultyAnswers solveWith(const OctopusRules& rules, const Question& question) {
    // Part 1 up to about 300×300, and 100,000 steps of 10×10.
    constexpr Answer mostWork = 10'000'000;
    const auto area = Answer(question.grid.size().area());
    const Answer steps = question.part == Part::One ? Answer(octopus::part1Steps) : question.claimed;
    if (std::max(steps, Answer(octopus::part1Steps)) > mostWork / area) {
        throw TooSlow();
    }
    FaultyField field(question.grid, rules);
    Answer total = 0;
    // Solvers test for part 2 in one of two ways, which only a faulty step tells apart.
    std::optional<Answer> allCounted;
    std::optional<Answer> allDark;
    for (Answer step = 1; step <= steps; ++step) {
        question.control.check();
        const Answer flashes = field.step();
        total += flashes;
        allCounted = !allCounted && flashes == area ? step : allCounted;
        allDark = !allDark && field.allDark() ? step : allDark;
    }
    if (question.part == Part::One) {
        return {total};
    }
    return forEachWay(std::array{allCounted, allDark}, [](std::optional<Answer> step) {
        return step ? FaultyAnswers{*step} : FaultyAnswers();
    });
}

} // namespace glowgrid::debug
