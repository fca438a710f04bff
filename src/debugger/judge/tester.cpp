#include "debugger/judge/tester.h"

#include "debugger/grids/trial_grids.h"

#include <QElapsedTimer>

#include <atomic>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <thread>

namespace glowgrid::debug {
namespace {

/// Empty unless every part up to `last` is known by its place from the start of standard output.
std::function<bool(const QByteArray&)> hasPrintedUpTo(Part last, const Contract& contract) {
    std::vector<AnswerLocation> wanted;
    for (const Part part : std::span(bothParts).first(std::size_t(last))) {
        const PartContract& terms = contract.parts[part];
        if (!terms.attempted()) {
            continue;
        }
        if (!terms.answer || terms.doubtful || terms.substituted || terms.onlyWhenTestFails ||
            terms.printedLast || terms.answer->index < 0 || terms.answer->index == AnswerLocation::largest) {
            return {};
        }
        // Only the number after it shows that the answer was not left out.
        wanted.push_back(
            {terms.answer->words, terms.answer->index + int(part == Part::Two && terms.followedByItsLike)});
    }
    if (wanted.empty()) {
        return {};
    }
    return [wanted](const QByteArray& output) {
        const Numbers numbers = numbersIn(output.first(output.lastIndexOf('\n') + 1), {});
        return std::ranges::all_of(wanted,
                                   [&](const AnswerLocation& at) { return at.in(numbers) != nullptr; });
    };
}

void substituteAnswers(FileContents& edits, const FileContents& files, const Contract& contract,
                       const BothAnswers& answers) {
    for (const auto& [path, original] : files) {
        QByteArray text = edits.contains(path) ? edits.at(path) : original;
        // By way of a mark, as one part's new answer may be the other's old one.
        const auto mark = [](Part part) { return part == Part::One ? "\1one\1" : "\1two\1"; };
        for (const Part part : bothParts) {
            if (contract.parts[part].substituted && answers[part]) {
                text = withNumberReplaced(text, *contract.parts[part].asserted, mark(part));
            }
        }
        for (const Part part : bothParts) {
            text.replace(mark(part), QByteArray::number(answers[part].value_or(0)));
        }
        if (text != original) {
            edits[path] = text;
        }
    }
}

} // namespace

Tester::Tester(Runner& runner, Contract terms, Duration longestRun, const Control& control)
    : contract(std::move(terms)), runner_(runner), longestRun_(longestRun), control_(control) {}

RunRequest Tester::requestFor(const TrialPlan& plan) const {
    using namespace std::chrono_literals;
    const Duration soft = 400ms + 4 * expected(plan.grid, 1);
    const Duration limit = plan.limit == TimeLimit::Brief  ? std::min(soft, briefRun)
                           : plan.limit == TimeLimit::Soft ? soft
                           : plan.limit == TimeLimit::Hard ? hardLimit(plan.grid)
                                                           : longestRun_;
    RunRequest request{.input = contract.input,
                       .grid = plan.grid,
                       .timeLimit = std::min(limit, longestRun_),
                       .lineEnds = plan.lineEnds ? plan.lineEnds : contract.lineEnds,
                       .edits = editsFor(plan),
                       .deepStack = plan.deepStack};
    if (plan.stopAfter) {
        request.enough = hasPrintedUpTo(*plan.stopAfter, contract);
    }
    return request;
}

FileContents Tester::editsFor(const TrialPlan& plan) const {
    FileContents edits = plan.edits;
    if (contract.substitutes()) {
        BothAnswers answers = trueAnswers(plan.grid, control_);
        if (plan.misled) {
            answers[*plan.misled] = TrialPlan::decoy;
        }
        substituteAnswers(edits, runner_.filesRead(), contract, answers);
    }
    return edits;
}

Trial Tester::run(const TrialPlan& plan, const Control& control) {
    const RunRequest request = requestFor(plan);
    QElapsedTimer clock;
    clock.start();
    Observation seen = runner_.run(request, control);
    if (!seen.ranAway() && seen.ending != Ending::BuildFailed) {
        noteTime(plan.grid, seen.took);
    }
    {
        const bool mayBuild = !request.edits.empty() || runner_.inputs()[contract.input].compiledIn;
        const std::scoped_lock lock(mutex_);
        ++runs_;
        spent_ += std::max(seen.took, Duration(mayBuild ? clock.elapsed() : 1));
    }
    return trialOf(plan.grid, plan.role, std::move(seen), control);
}

void Tester::runEach(int count, const std::function<TrialPlan(int)>& plan,
                     const std::function<bool(int, Trial)>& take) {
    std::mutex mutex;
    std::condition_variable_any arrived;
    std::deque<std::pair<int, Trial>> done;
    std::exception_ptr error;
    std::atomic<int> next = 0;
    const auto work = [&](const std::stop_token& stop) {
        try {
            for (int index = next++; index < count; index = next++) {
                Trial trial = run(plan(index), {stop});
                const std::scoped_lock lock(mutex);
                done.emplace_back(index, std::move(trial));
                arrived.notify_one();
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            error = std::current_exception();
            arrived.notify_one();
        }
    };
    std::vector<std::jthread> workers(std::size_t(std::min(count, runner_.parallelRuns())));
    std::ranges::generate(workers, [&] { return std::jthread(work); });
    for (int taken = 0; taken < count; ++taken) {
        std::unique_lock lock(mutex);
        arrived.wait(lock, control_.stop, [&] { return error || !done.empty(); });
        control_.check();
        if (error) {
            std::rethrow_exception(error);
        }
        auto [index, trial] = std::move(done.front());
        done.pop_front();
        lock.unlock();
        if (!take(index, std::move(trial))) {
            break;
        }
    }
    std::ranges::for_each(workers, &std::jthread::request_stop);
}

std::vector<Trial> Tester::runAll(const std::vector<TrialPlan>& plans) {
    std::map<int, Trial> byIndex;
    runEach(
        int(plans.size()), [&](int index) { return plans[std::size_t(index)]; },
        [&](int index, Trial trial) { return byIndex.emplace(index, std::move(trial)).second; });
    std::vector<Trial> trials;
    trials.reserve(byIndex.size());
    for (auto& [index, trial] : byIndex) {
        trials.push_back(std::move(trial));
    }
    return trials;
}

void Tester::noteTime(const Grid& grid, Duration took) {
    const double effort = realGrids(grid.kind()).effort(grid);
    const std::scoped_lock lock(mutex_);
    timings_.push_back({effort, took});
}

Duration Tester::expected(const Grid& grid, int power) const {
    const double effort = realGrids(grid.kind()).effort(grid);
    const std::scoped_lock lock(mutex_);
    if (timings_.empty()) {
        return std::chrono::seconds(1);
    }
    const auto unlikeness = [&](const Timing& run) { return std::abs(std::log(run.effort / effort)); };
    const double alike = std::max(std::log(1.5), unlikeness(std::ranges::min(timings_, {}, unlikeness)));
    double longest = 0;
    for (const Timing& run : timings_) {
        if (unlikeness(run) <= alike) {
            longest = std::max(longest, double(run.took.count() + 1) *
                                            std::pow(std::clamp(effort / run.effort, 1.0, 1e4), power));
        }
    }
    return Duration(std::llround(longest));
}

Duration Tester::hardLimit(const Grid& grid) const {
    // Some solvers search a list at each move.
    return std::chrono::seconds(2) + 10 * expected(grid, 2);
}

int Tester::runs() const {
    const std::scoped_lock lock(mutex_);
    return runs_;
}

Duration Tester::spent() const {
    const std::scoped_lock lock(mutex_);
    return spent_;
}

} // namespace glowgrid::debug
