#pragma once

#include "debugger/judge/verdict.h"

#include <mutex>

namespace glowgrid::debug {

/// How long a run may take. All but the last follow what the solver has taken on grids of like effort.
enum class TimeLimit : std::uint8_t {
    /// The soft one, but Tester::briefRun at most.
    Brief,
    /// Past it the solver may be hanging.
    Soft,
    /// Past it the solver is hanging, unless the limit had to be cut to the longest.
    Hard,
    Longest
};

struct TrialPlan {
    Grid grid;
    Role role = Role::Small;
    TimeLimit limit = TimeLimit::Soft;
    /// The run ends as soon as this part has been printed, if that can be told.
    std::optional<Part> stopAfter = {};
    /// In place of the contract's.
    std::optional<LineEnds> lineEnds = {};
    /// This part's assertion gets `decoy`, and not the true answer.
    std::optional<Part> misled = {};
    FileContents edits = {};
    bool deepStack = false;

    static constexpr Answer decoy = 27'183;
};

/// Runs a solver on grids under its contract. Every stage asks its "does this fail?" here.
class Tester {
public:
    /// The runner and the control must outlive it.
    Tester(Runner& runner, Contract terms, Duration longestRun, const Control& control);

    static constexpr Duration briefRun{3000};

    /// It may be changed only while nothing runs.
    Contract contract;

    Runner& runner() const { return runner_; }
    const Control& control() const { return control_; }
    Outcome outcome(const Trial& trial, Part part) const { return outcomeOf(contract, trial, part); }

    /// Throws Cancelled or io::Error, as does runEach().
    Trial run(const TrialPlan& plan) { return run(plan, control_.quiet()); }
    /// Side by side. `plan` is called on other threads, with each index below `count`. `take` is called on
    /// this one as each run ends; once it returns false, the runs under way are given up.
    void runEach(int count, const std::function<TrialPlan(int index)>& plan,
                 const std::function<bool(int index, Trial)>& take);
    /// In the order of the plans.
    std::vector<Trial> runAll(const std::vector<TrialPlan>& plans);
    RunRequest requestFor(const TrialPlan& plan) const;
    /// The plan's edits, with its grid's answers wherever the contract substitutes them.
    FileContents editsFor(const TrialPlan& plan) const;

    /// Tells it what a grid took in a run that it did not make.
    void noteTime(const Grid& grid, Duration took);
    Duration expectedTime(const Grid& grid) const { return expected(grid, 1); }
    /// Not cut to the longest.
    Duration hardLimit(const Grid& grid) const;
    Duration longestRun() const { return longestRun_; }

    int runs() const;
    /// Summed over runs, in the solver's own time, so that a busy machine gets the same result.
    Duration spent() const;

private:
    struct Timing {
        double effort = 0;
        Duration took{};
    };

    Trial run(const TrialPlan& plan, const Control& control);
    /// `power` is how the time is taken to grow with the effort.
    Duration expected(const Grid& grid, int power) const;

    Runner& runner_;
    Duration longestRun_;
    const Control& control_;
    mutable std::mutex mutex_;
    std::vector<Timing> timings_;
    int runs_ = 0;
    Duration spent_{};
};

} // namespace glowgrid::debug
