#pragma once

#include "debugger/mistakes/catalogue.h"

#include <span>

namespace glowgrid::debug {

/// What a solver was seen to do, right or wrong. The grids of one call are of one puzzle.
struct SeenResult {
    Grid grid;
    Part part = Part::One;
    Behaviour did;
};

/// Known mistakes, each in the ways of writing it that have not been ruled out. Everything throws Cancelled.
class CandidateMistakes {
public:
    /// The whole catalogue.
    CandidateMistakes(Kind kind, const Control& control);

    /// Keeps the ways that do the same on each of these. Their numbers may be off by a share of `tolerance`.
    void keepThoseThatReproduce(std::span<const SeenResult> results, double tolerance = 0);
    /// For a solver with more than one fault: keeps the ways that give most of its wrong answers in `fresh`,
    /// that are right where it is, and that are right now and then.
    void keepThoseThatExplainMost(std::span<const SeenResult> fresh, std::span<const SeenResult> others);

    bool empty() const { return ways_.empty(); }
    /// Of mistakes, however many ways of each are left.
    std::size_t count() const;
    /// Whether what each would do passes a test. One that is too slow to tell does not.
    bool allWould(const Question& question, const std::function<bool(Behaviour)>& test) const;
    bool allFailOn(const Grid& grid, Part part) const;
    /// Whatever the solver does on this grid, a mistake will be ruled out.
    bool disagreeOn(const Grid& grid, Part part) const;
    /// The commonest first.
    std::vector<Mistake> mistakes() const;

private:
    struct CandidateWay {
        const KnownMistake* known = nullptr;
        const Way* way = nullptr;
    };

    Kind kind_;
    Control control_;
    std::vector<CandidateWay> ways_;
};

/// What happens on every grid that failed, and on few of those that passed. It is a guess until fresh grids
/// have borne it out. These throw Cancelled.
std::optional<Event> eventBehindFailures(std::span<const SeenResult> results, const Control& control = {});
bool happensOn(const Event& event, const Grid& grid, Part part, const Control& control = {});
bool isRight(const SeenResult& result, const Control& control = {});

} // namespace glowgrid::debug
