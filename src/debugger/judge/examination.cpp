#include "debugger/judge/examination.h"

#include "debugger/judge/result.h"
#include "debugger/runner/endings.h"
#include "services/puzzle/debug_words.h"

#include <numeric>

namespace glowgrid::debug {
namespace {

class Examiner {
public:
    Examiner(Discovery& discovery, const std::optional<Grid>& lead, const ExaminationListener& listener)
        : discovery_(discovery), tester_(discovery.tester()), lead_(lead), listener_(listener),
          grids_(realGrids(discovery.input().kind)) {}

    Examination run() {
        listPending();
        settle();
        while ((!pending_.empty() || hasTimeForRandomGrids()) && (isOpen(Part::One) || isOpen(Part::Two))) {
            pending_.empty() ? runRandomGrids() : runUntilAFailure();
            settle();
        }
        if (!result_.tooSlow) {
            glanceAtRealInput();
        }
        return std::move(result_);
    }

private:
    static constexpr int ownGrid = -1;
    /// Enough to catch 19 in 20 of the faults that show on 1.5% of all grids.
    static constexpr int mostRandomGrids = 200;
    static constexpr Duration timeForRandomGrids{4000};

    /// The user's own grid takes longest, so it starts early, but after the grids with rings, which show a
    /// hang far sooner.
    void listPending() {
        pending_.resize(std::size_t(grids_.demandingCount - Discovery::firstGrids));
        std::iota(pending_.begin(), pending_.end(), Discovery::firstGrids);
        const std::optional<Grid>& own = discovery_.own();
        if (own && !trueAnswers(*own, tester_.control())[Part::Two]) {
            remark(tr("Your input was left out, as it has no answer to part 2."));
        } else if (own && std::ranges::count(discovery_.trials(), Role::Own, &Trial::role) == 0) {
            pending_.insert(pending_.begin() + 2, ownGrid);
        }
    }

    /// It cannot change the verdict, but the user's input is what they have come about. So a solver that is
    /// wrong on our grids, and hangs on that one or on any with as many loops, is told of the hang.
    void glanceAtRealInput() {
        const std::optional<Grid>& own = discovery_.own();
        const int last = grids_.demandingCount - 1;
        if (std::ranges::count(pending_, own ? ownGrid : last) == 0) {
            return;
        }
        const Trial trial = tester_.run({own ? *own : demanding(discovery_.size(), last),
                                         own ? Role::Own : Role::Realistic, TimeLimit::Brief, stopAfter()});
        // A slow solver needs longer than a glance.
        bool telling = !trial.run.ranAway() || (hangs() && trial.run.took < Tester::briefRun);
        for (const Part part : bothParts) {
            if (result_.failures[part] && !hangs() && verdictOn(trial, part) == PartVerdict::Timeout) {
                telling = confirmHangOnSmallGrid(part, trial);
            }
        }
        if (telling || verdictOn(trial, Part::One) == PartVerdict::Wrong) {
            discovery_.record(trial);
        }
    }

    Grid demanding(Size size, int index) const {
        return demandingGrid(discovery_.input().kind, size, index, tester_.control().quiet());
    }

    void remark(const QString& text) {
        if (!result_.remarks.contains(text)) {
            result_.remarks << text;
        }
    }

    bool isOpen(Part part) const {
        return tester_.contract.attempts(part) && !result_.failures[part] && !result_.tooSlow;
    }
    PartVerdict verdictOn(const Trial& trial, Part part) const {
        return tester_.outcome(trial, part).verdict;
    }
    bool fails(const Trial& trial, Part part) const {
        return trial.counts() && isOpen(part) && isFailure(verdictOn(trial, part));
    }
    bool hangs() const {
        return tester_.contract.partTwoMayHoldUpPartOne ||
               std::ranges::any_of(result_.failures.both, [](const auto& failure) {
                   return failure && failure->first.run.ranAway();
               });
    }

    /// A run goes on past the last part wanted only if it may still say something, and is likely to end.
    std::optional<Part> stopAfter() const {
        if (result_.failures[Part::Two]) {
            return Part::One;
        }
        const auto neverEnds = [&](const Trial& trial) {
            return trial.run.ranAway() && std::ranges::none_of(bothParts, [&](Part part) {
                       return verdictOn(trial, part) == PartVerdict::Timeout;
                   });
        };
        return std::ranges::any_of(discovery_.trials(), neverEnds) ? std::optional(Part::Two) : std::nullopt;
    }

    void runUntilAFailure() {
        listener_.working(tr("Trying grids like a real input"));
        const std::vector<int> batch = pending_;
        const std::optional<Part> last = stopAfter();
        const auto plan = [&](int position) {
            const int index = batch[std::size_t(position)];
            // Nothing says how long its owner is used to waiting.
            return index == ownGrid ? TrialPlan{*discovery_.own(), Role::Own,
                                                hangs() ? TimeLimit::Soft : TimeLimit::Longest, last}
                                    : TrialPlan{demanding(discovery_.size(), index), Role::Realistic,
                                                slow_ ? TimeLimit::Hard : TimeLimit::Soft, last};
        };
        tester_.runEach(int(batch.size()), plan, [&](int position, Trial trial) {
            std::erase(pending_, batch[std::size_t(position)]);
            tester_.control().report(1 - double(pending_.size()) / grids_.demandingCount);
            const bool failed = fails(trial, Part::One) || fails(trial, Part::Two);
            discovery_.record(std::move(trial));
            return !failed;
        });
    }

    bool hasTimeForRandomGrids() const {
        // The last grids are like random ones. Part 1 alone takes little on any.
        const int alike = stopAfter() == Part::One ? 0 : grids_.demandingCount - 1;
        const Duration oneRun = tester_.expectedTime(demanding(discovery_.size(), alike));
        return !tester_.contract.partTwoMayHoldUpPartOne && randomGridsRun_ < mostRandomGrids &&
               spentOnRandomGrids_ + 4 * oneRun < timeForRandomGrids;
    }

    /// Some faults show by a coincidence that no grid was chosen for.
    void runRandomGrids() {
        listener_.working(tr("Trying random grids"));
        const int first = randomGridsRun_;
        const std::optional<Part> last = stopAfter();
        const auto plan = [&](int index) {
            return TrialPlan{realisticGrid(discovery_.input().kind, discovery_.size(), first + index,
                                           tester_.control().quiet()),
                             Role::Realistic, TimeLimit::Soft, last};
        };
        Duration spent = tester_.spent();
        tester_.runEach(mostRandomGrids - first, plan, [&](int /*index*/, Trial trial) {
            ++randomGridsRun_;
            const Duration before = std::exchange(spent, tester_.spent());
            spentOnRandomGrids_ += spent - before;
            if (fails(trial, Part::One) || fails(trial, Part::Two)) {
                discovery_.record(std::move(trial));
                return false;
            }
            result_.randomGridsPassed += std::ranges::all_of(bothParts, [&](Part part) {
                return !isOpen(part) || verdictOn(trial, part) == PartVerdict::Agrees;
            });
            return hasTimeForRandomGrids();
        });
    }

    /// A plain failure before a suspected hang, one of the part itself before one that comes sooner, the
    /// user's own grid last, and a crash before a failed test.
    std::optional<Trial> firstFailure(Part part) const {
        const Trial* first = nullptr;
        const auto cost = [&](const Trial& trial) {
            return std::tuple(verdictOn(trial, part) == PartVerdict::Timeout,
                              verdictOn(trial, Part::One) > PartVerdict::Wrong, trial.role == Role::Own,
                              verdictOn(trial, part) == PartVerdict::Crash && failedAnAssertion(trial.run));
        };
        for (const Trial& trial : discovery_.trials()) {
            first = fails(trial, part) && (first == nullptr || cost(trial) < cost(*first)) ? &trial : first;
        }
        return first == nullptr ? std::nullopt : std::optional(*first);
    }

    /// Until each failure among the trials is confirmed, or has turned out to be none.
    void settle() {
        for (bool again = true; std::exchange(again, false);) {
            if (!result_.failures[Part::One] && !result_.failures[Part::Two]) {
                discovery_.infer();
            }
            for (const Part part : bothParts) {
                if (const std::optional<Trial> first = again ? std::nullopt : firstFailure(part)) {
                    again = true;
                    if (!first->run.ranAway() && !std::exchange(lineEndsTried_[part], true) &&
                        discovery_.findBetterLineEnds(*first)) {
                        result_ = {};
                        listPending();
                    } else if (!isSharedFailure(part, *first)) {
                        verdictOn(*first, part) == PartVerdict::Timeout ? confirmHang(part, *first)
                                                                        : confirmFailure(part, *first);
                    }
                }
            }
        }
    }

    /// One fault often fails both parts, and then one small grid serves for both.
    bool isSharedFailure(Part part, const Trial& first) {
        const std::optional<ConfirmedFailure>& other = result_.failures[otherPart(part)];
        if (!other || verdictOn(other->reduction.smallest, part) != verdictOn(first, part)) {
            return false;
        }
        const Scope scope = scopeFor(tester_, part, first, discovery_.trials());
        if (!scope.allows(other->reduction.smallest.grid, tester_.control())) {
            return false;
        }
        accept(part, {first, scope, other->reduction});
        return true;
    }

    Duration shrinkingBudget(const Trial& first) const {
        using namespace std::chrono_literals;
        constexpr int runsWanted = 30;
        const Duration oneRun = tester_.expectedTime(grids_.easy({7, 7}, 0));
        // Each grid that hangs takes a whole time limit, which pays only where the grid is too large to
        // follow.
        const bool isLarge = isTooLargeToPrint(first.grid) && !result_.failures[Part::One];
        return first.run.ranAway() ? (isLarge ? 8s : 3s) : std::clamp<Duration>(runsWanted * oneRun, 4s, 15s);
    }

    /// What a demanding grid was chosen for often fails at a small size too.
    std::vector<Grid> leads(const Trial& first) const {
        std::vector<Grid> all = lead_ ? std::vector{*lead_} : std::vector<Grid>();
        const bool isLarge = first.role == Role::Realistic && isTooLargeToPrint(first.grid);
        for (int index = 0; isLarge && index < grids_.demandingCount; ++index) {
            if (demanding(discovery_.size(), index) == first.grid) {
                for (const int side : {6, 9, 12}) {
                    all.push_back(demanding({side, side}, index));
                }
                break;
            }
        }
        return all;
    }

    void accept(Part part, ConfirmedFailure failure) {
        listener_.failed(part, failure.first);
        result_.failures[part] = std::move(failure);
    }

    void confirmFailure(Part part, const Trial& first) {
        if (verdictOn(first, part) == PartVerdict::Wrong) {
            listener_.failed(part, first);
        }
        listener_.working(tr("Shrinking a grid that fails part %1").arg(int(part)));
        const Scope scope = scopeFor(tester_, part, first, discovery_.trials());
        Reducer reducer(tester_, part, first, scope, shrinkingBudget(first));
        reducer.findSmallStart(leads(first));
        reducer.shrink();
        if (!reducer.confirm()) {
            Trial again = tester_.run({first.grid, first.role, TimeLimit::Hard});
            if (!fails(again, part)) {
                remark(tr("It did not always give the same result for the same grid."));
                // A wrong number is the solver's own, but a crash may be the machine's.
                if (verdictOn(first, part) != PartVerdict::Wrong) {
                    discovery_.record(std::move(again));
                    return;
                }
            }
        }
        accept(part, {first, scope, reducer.result()});
    }

    /// For all that has been seen, the solver works out both parts before it prints part 1.
    bool mayBeHeldUpByPartTwo(Part part, const Trial& hang) const {
        const auto printsOneFirst = [&](const Trial& trial) {
            return wasCutShort(trial.run) && tester_.outcome(trial, Part::One).got &&
                   !tester_.outcome(trial, Part::Two).got;
        };
        return part == Part::One && verdictOn(hang, Part::Two) == PartVerdict::Timeout &&
               std::ranges::none_of(discovery_.trials(), printsOneFirst);
    }

    /// Part 2 is missing for sure. Part 1 is not blamed on a guess if it has been right on another grid.
    void acceptHang(Part part, ConfirmedFailure failure) {
        const auto isRight = [&](const Trial& trial) {
            return trial.counts() && verdictOn(trial, Part::One) == PartVerdict::Agrees;
        };
        const Trial& smallest = failure.reduction.smallest;
        if (!mayBeHeldUpByPartTwo(part, smallest) || grids_.showsHangOfPartOne(smallest.grid) ||
            std::ranges::none_of(discovery_.trials(), isRight)) {
            return accept(part, std::move(failure));
        }
        tester_.contract.partTwoMayHoldUpPartOne = true;
        if (isOpen(Part::Two)) {
            accept(Part::Two, std::move(failure));
        }
    }

    std::optional<Reduction> smallHang(Part part, const Trial& first, const Scope& scope,
                                       std::vector<Grid> starts) {
        Reducer reducer(tester_, part, first, scope, shrinkingBudget(first));
        if (slow_ || !reducer.findSmallStart(std::move(starts))) {
            return std::nullopt;
        }
        reducer.shrink();
        return reducer.confirm() ? std::optional(reducer.result()) : std::nullopt;
    }

    bool confirmHangOnSmallGrid(Part part, const Trial& first) {
        listener_.working(tr("Finding out whether part %1 hangs or is slow").arg(int(part)));
        const Scope scope = scopeFor(tester_, part, first, discovery_.trials());
        const std::vector<Grid> usualStarts = leads(first);
        std::optional<Reduction> reduction;
        if (mayBeHeldUpByPartTwo(part, first)) {
            Scope narrower = scope;
            narrower.onlyHangsOfPartOne = true;
            std::vector<Grid> starts = usualStarts;
            for (const Grid& grid : grids_.hangsOfPartOne) {
                starts.push_back(scope.grids.fitted(grid));
            }
            reduction = smallHang(part, first, narrower, std::move(starts));
        }
        reduction = reduction ? reduction : smallHang(part, first, scope, usualStarts);
        if (reduction) {
            acceptHang(part, {first, scope, *reduction});
        }
        return reduction.has_value();
    }

    /// So far it has only taken longer than expected. A hang on a small grid is quick to be sure of.
    void confirmHang(Part part, const Trial& first) {
        if (confirmHangOnSmallGrid(part, first)) {
            return;
        }
        const Duration sure = tester_.hardLimit(first.grid);
        const bool hadAllItsTime =
            first.run.ending == Ending::OutOfMemory || first.run.took >= tester_.longestRun();
        // On a large grid a solver's time may grow far faster than was reckoned.
        const TimeLimit limit =
            hangs() || !isTooLargeToPrint(first.grid) ? TimeLimit::Hard : TimeLimit::Longest;
        Trial again = hadAllItsTime ? first : tester_.run({first.grid, first.role, limit, stopAfter()});
        if (verdictOn(again, part) != PartVerdict::Timeout) {
            slow_ = true;
            repeatSuspectedHangs(std::move(again));
        } else if (sure <= tester_.longestRun() || again.run.ending == Ending::OutOfMemory) {
            acceptHang(part, {again, scopeFor(tester_, part, first, discovery_.trials()), {again, false}});
        } else if (first.role == Role::Own) {
            remark(tr("On your input it %1. It ends on lighter grids, so it is taken to be slow, and judged "
                      "on those.")
                       .arg(endingInWords(again.run)));
            discovery_.forget(first.grid);
        } else {
            result_.tooSlow = true;
        }
    }

    /// The solver is only slow, so no run that was stopped has shown anything.
    void repeatSuspectedHangs(Trial ended) {
        discovery_.record(std::move(ended));
        std::vector<TrialPlan> plans;
        for (const Trial& trial : discovery_.trials()) {
            if (trial.run.ending == Ending::TimedOut && trial.role == Role::Realistic &&
                trial.run.took < tester_.hardLimit(trial.grid) / 2 && trial.run.took < tester_.longestRun() &&
                (fails(trial, Part::One) || fails(trial, Part::Two))) {
                plans.push_back({trial.grid, trial.role, TimeLimit::Hard, stopAfter()});
            }
        }
        for (Trial& trial : tester_.runAll(plans)) {
            discovery_.record(std::move(trial));
        }
    }

    Discovery& discovery_;
    Tester& tester_;
    const std::optional<Grid>& lead_;
    const ExaminationListener& listener_;
    const RealGrids& grids_;
    /// Indices of demanding grids, and `ownGrid`.
    std::vector<int> pending_;
    int randomGridsRun_ = 0;
    Duration spentOnRandomGrids_{};
    PerPart<bool> lineEndsTried_;
    /// A run that was suspected of hanging has ended after all.
    bool slow_ = false;
    Examination result_;
};

} // namespace

Examination examine(Discovery& discovery, const std::optional<Grid>& lead,
                    const ExaminationListener& listener) {
    return Examiner(discovery, lead, listener).run();
}

} // namespace glowgrid::debug
