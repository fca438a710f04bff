#include "debugger/judge/discovery.h"

#include "debugger/grids/trial_grids.h"
#include "debugger/runner/endings.h"

namespace glowgrid::debug {

bool showsTheTruth(const Trial& trial, Part part) {
    return trial.truth[part] && std::ranges::any_of(trial.numbers, [&](const auto& item) {
               return item.second.front().value == trial.truth[part] ||
                      item.second.back().value == trial.truth[part] ||
                      (item.second.size() > 2 && item.second.end()[-2].value == trial.truth[part]);
           });
}

Discovery::Discovery(Tester& tester, Size size, std::optional<Grid> own, const Corrections& corrections)
    : tester_(tester), size_(size), own_(std::move(own)), corrections_(corrections),
      answersElsewhere_(realGrids(input().kind).exampleAnswers) {
    for (const InputLocation& other : tester.runner().inputs()) {
        for (const std::optional<Answer> answer :
             (other.grid ? trueAnswers(*other.grid, tester.control()) : BothAnswers()).both) {
            answersElsewhere_.push_back(answer.value_or(-2));
        }
    }
}

void Discovery::discover(const std::optional<Grid>& lead) {
    lead_ =
        lead && lead->kind() == input().kind && lead->size() == size_ && lead != own_ ? lead : std::nullopt;
    runFirstGrids();
    if (isClear() || (inference_.best() < Evidence::SometimesRight && findBetterLineEnds(trials_.front()))) {
        return;
    }
    runEasyGrids();
    if (findAssertions() && !isClear()) {
        runEasyGrids();
    }
    findPartThatItNeverGetsTo();
}

void Discovery::add(const std::vector<TrialPlan>& plans) {
    std::ranges::move(tester_.runAll(plans), std::back_inserter(trials_));
    infer();
}

void Discovery::record(Trial trial) {
    forget(trial.grid);
    trials_.push_back(std::move(trial));
}

void Discovery::forget(const Grid& grid) {
    std::erase_if(trials_, [&](const Trial& trial) { return trial.grid == grid; });
}

void Discovery::infer() {
    inference_ = inferAnswers(trials_, answersElsewhere_, corrections_, tester_.control().quiet());
    for (const Part part : bothParts) {
        PartContract& terms = tester_.contract.parts[part];
        if (!terms.substituted) {
            const PartContract before = std::exchange(terms, inference_.parts[part]);
            terms.asserted = before.asserted;
            terms.neverGetsThere = before.neverGetsThere && !terms.attempted();
        }
    }
}

void Discovery::runFirstGrids() {
    std::vector<TrialPlan> plans;
    if (lead_) {
        plans.push_back({*lead_, Role::Realistic});
    }
    for (int index = 0; index < firstGrids; ++index) {
        if (Grid grid = demandingGrid(input().kind, size_, index, tester_.control().quiet()); grid != lead_) {
            plans.push_back({std::move(grid), Role::Realistic});
        }
    }
    trials_.clear();
    add(plans);
}

/// Nothing in the output is left to explain.
bool Discovery::isClear() const {
    const auto isRight = [&](Part part) {
        const PartContract& terms = tester_.contract.parts[part];
        return terms.substituted || (inference_.evidence[part] == Evidence::AlwaysRight && !terms.doubtful &&
                                     !terms.onlyWhenTestFails);
    };
    const auto isAbsent = [&](Part part) {
        return inference_.evidence[part] == Evidence::None && !tester_.contract.attempts(part) &&
               inference_.unexplained.empty() &&
               std::ranges::all_of(trials_, [](const Trial& trial) { return trial.run.endedWell(); });
    };
    return std::ranges::any_of(bothParts, isRight) &&
           std::ranges::all_of(bothParts, [&](Part part) { return isRight(part) || isAbsent(part); });
}

/// One grid also runs a second time, to show which numbers are only noise.
void Discovery::runEasyGrids() {
    const RealGrids& grids = realGrids(input().kind);
    std::vector<TrialPlan> plans;
    if (const auto ended =
            std::ranges::find_if(trials_, [](const Trial& trial) { return !trial.run.ranAway(); });
        ended != trials_.end()) {
        plans.push_back({ended->grid, Role::Realistic});
    }
    for (int index = 0; index < RealGrids::easyCount; ++index) {
        plans.push_back({grids.easy(size_, index), Role::Easy});
    }
    add(plans);
    constexpr Size likeTheExample{10, 10};
    if (inference_.best() == Evidence::None && size_ != likeTheExample) {
        add({{grids.easy(likeTheExample, 0), Role::Easy}, {grids.easy(likeTheExample, 1), Role::Easy}});
    }
}

/// A test fails on any grid but its author's, and often prints its result as it does. Where it does not, or
/// stops before the other part, it has to be given each grid's answers.
bool Discovery::findAssertions() {
    // Smaller numbers stand in any program.
    constexpr Answer leastUncommon = 101;
    const auto failed = [](const Trial& trial) {
        return trial.counts() && !trial.run.endedWell() && !trial.run.ranAway();
    };
    const std::optional<Grid>& theirs = own_ ? own_ : input().grid;
    if (!theirs || std::ranges::none_of(trials_, failed)) {
        return false;
    }
    const BothAnswers answers = trueAnswers(*theirs, tester_.control());
    const FileContents files = tester_.runner().filesRead();
    Contract& contract = tester_.contract;
    for (const Part part : bothParts) {
        const bool mentioned =
            answers[part] >= leastUncommon && corrections_.parts[part] != Corrections::notPrinted &&
            std::ranges::any_of(files,
                                [&](const auto& file) { return mentions(file.second, *answers[part]); });
        contract.parts[part].asserted = mentioned ? answers[part] : std::nullopt;
    }
    if (std::ranges::all_of(inference_.evidence.both, isStrong) ||
        std::ranges::none_of(contract.parts.both,
                             [](const PartContract& terms) { return terms.asserted.has_value(); })) {
        return false;
    }
    for (PartContract& terms : contract.parts.both) {
        terms.substituted = terms.asserted.has_value();
    }
    // The number may stand in a comment. It is checked only if a wrong one in its place is noticed.
    const Trial told = tester_.run({trials_.front().grid, Role::Realistic});
    PerPart<bool> checked;
    for (const Part part : bothParts) {
        if (contract.parts[part].substituted) {
            const Observation run = tester_.run({.grid = told.grid, .misled = part}).run;
            // A crash may take another form in each run.
            checked[part] =
                failedAnAssertion(run)
                    ? !endedAlike(run, told.run) ||
                          mentions(run.standardOutput + run.standardError, TrialPlan::decoy)
                    : run.ending == Ending::Exited && !run.endedWell() && !endedAlike(run, told.run);
            if (part == Part::One && failedAnAssertion(run) && !failedAnAssertion(told.run)) {
                contract.parts[part].errorAfterCheck = errorName(told.run);
            }
        }
    }
    for (const Part part : bothParts) {
        contract.parts[part].substituted = checked[part];
    }
    if (checked[Part::One] || checked[Part::Two]) {
        runFirstGrids();
    }
    return checked[Part::One] || checked[Part::Two];
}

void Discovery::findPartThatItNeverGetsTo() {
    Contract& contract = tester_.contract;
    const bool hasNoPartOne = corrections_.parts[Part::One] == Corrections::notPrinted;
    const Part part = contract.attempts(Part::One) || hasNoPartOne ? Part::Two : Part::One;
    if (contract.attempts(Part::Two) || !corrections_.parts[part].isEmpty()) {
        return;
    }
    const auto getsPastPartOne = [&](const Trial& trial) {
        return part == Part::One || hasNoPartOne || tester_.outcome(trial, Part::One).got.has_value();
    };
    const auto stopsShort = [&](const Trial& trial) {
        return trial.run.readGrid && wasCutShort(trial.run) && trial.run.ending != Ending::BuildFailed &&
               !lackedSomething(trial.run);
    };
    const auto blames = [&](const Trial& trial) {
        return !trial.counts() || !getsPastPartOne(trial) || stopsShort(trial);
    };
    // Whatever it does on other grids, a crash or a hang on one that could be real is a fault.
    const auto halts = [&](const Trial& trial) {
        return trial.counts() && stopsShort(trial) && !failedAnAssertion(trial.run);
    };
    const auto endsWell = [](const Trial& trial) { return trial.counts() && trial.run.endedWell(); };
    if (part == Part::One && own_ && std::ranges::any_of(trials_, endsWell)) {
        if (std::ranges::none_of(trials_, halts)) {
            record(tester_.run({*own_, Role::Own, TimeLimit::Brief}));
        }
        contract.parts[part].neverGetsThere = std::ranges::any_of(trials_, halts);
        return;
    }
    if (contract.parts[Part::One].onlyWhenTestFails || !std::ranges::all_of(trials_, blames) ||
        std::ranges::none_of(trials_,
                             [&](const Trial& trial) { return trial.counts() && getsPastPartOne(trial); })) {
        return;
    }
    // It may only object to a grid that is not its author's, or to our way of writing one.
    const Observation first = trials_.front().run;
    if (own_ && !first.ranAway()) {
        record(tester_.run({*own_, Role::Own, TimeLimit::Longest}));
        contract.parts[part].neverGetsThere = stopsShort(trials_.back());
    } else {
        const bool dependsOnGrid =
            std::ranges::any_of(trials_, [&](const Trial& trial) { return !endedAlike(trial.run, first); });
        contract.parts[part].neverGetsThere =
            !failedAnAssertion(first) && (own_ || dependsOnGrid || contract.attempts(Part::One));
    }
}

bool Discovery::findBetterLineEnds(const Trial& trial) {
    const auto rightAnswers = [](const Trial& one) {
        return std::ranges::count_if(bothParts, [&](Part part) { return showsTheTruth(one, part); });
    };
    if (input().grid || !input().plain || tester_.contract.lineEnds || !trial.run.readGrid) {
        return false;
    }
    std::vector<TrialPlan> plans;
    for (const LineEnds ends : {LineEnds::UnixWithoutLast, LineEnds::Windows, LineEnds::WindowsWithoutLast}) {
        plans.push_back({.grid = trial.grid, .lineEnds = ends});
    }
    const std::vector<Trial> others = tester_.runAll(plans);
    const auto best = std::ranges::max_element(others, {}, rightAnswers);
    if (rightAnswers(*best) <= rightAnswers(trial)) {
        return false;
    }
    tester_.contract = {tester_.contract.input, plans[std::size_t(best - others.begin())].lineEnds};
    discover(std::optional(lead_));
    return true;
}

} // namespace glowgrid::debug
