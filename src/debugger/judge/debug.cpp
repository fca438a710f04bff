// The pipeline: start the solver, discover its contract, examine it, then explain and locate each failure.

#include "debugger/judge/debug.h"

#include "debugger/judge/debug_report.h"
#include "debugger/judge/explanation.h"
#include "debugger/runner/endings.h"
#include "services/io/error.h"
#include "services/puzzle/debug_words.h"
#include "services/puzzle/puzzle.h"

#include <QDir>

#include <list>
#include <set>

namespace glowgrid::debug {
namespace {

/// One input of the solver, with grids of one size.
struct Attempt {
    Attempt(Runner& runner, std::size_t input, Size size, const std::optional<Grid>& own, const DebugJob& job,
            const Control& control)
        : tester(runner, {input}, job.longestRun, control), discovery(tester, size, own, job.corrections) {}

    /// What it checks by itself is as good as right.
    Evidence evidence() const {
        const auto& parts = tester.contract.parts.both;
        return tester.contract.substitutes()                          ? Evidence::AlwaysRight
               : discovery.inference().best() > Evidence::None        ? discovery.inference().best()
               : std::ranges::any_of(parts, &PartContract::attempted) ? Evidence::Labelled
                                                                      : Evidence::None;
    }

    Tester tester;
    Discovery discovery;
};

/// For a stage that makes requests of its own: a solver that checks its answers still gets each grid's.
class SubstitutingRunner : public Runner {
public:
    explicit SubstitutingRunner(const Tester& tester) : tester_(tester) {}

    const std::vector<InputLocation>& inputs() const override { return tester_.runner().inputs(); }
    int parallelRuns() const override { return tester_.runner().parallelRuns(); }
    FileContents filesRead() const override { return tester_.runner().filesRead(); }
    Observation run(const RunRequest& request, const Control& control) override {
        RunRequest told = request;
        told.edits = tester_.editsFor({.grid = request.grid, .edits = request.edits});
        const Observation seen = tester_.runner().run(told, control);
        return seen.endedWell() && !stillChecks(request, control) ? Observation{.ending = Ending::BuildFailed}
                                                                  : seen;
    }

private:
    /// To take the check out would pass for a fix, so each version has to object to a wrong answer once.
    bool stillChecks(const RunRequest& request, const Control& control) {
        const std::pair version(request.edits, request.environment);
        const auto objects = [&](Part part) {
            if (!tester_.contract.parts[part].substituted) {
                return true;
            }
            RunRequest misled = request;
            misled.edits = tester_.editsFor({.grid = request.grid, .misled = part, .edits = request.edits});
            return !tester_.runner().run(misled, control).endedWell();
        };
        if (const std::scoped_lock lock(mutex_);
            !tester_.contract.substitutes() || checking_.contains(version)) {
            return true;
        }
        const bool checks = std::ranges::all_of(bothParts, objects);
        if (const std::scoped_lock lock(mutex_); checks) {
            checking_.insert(version);
        }
        return checks;
    }

    const Tester& tester_;
    std::mutex mutex_;
    std::set<std::pair<FileContents, std::map<QString, QString>>> checking_;
};

/// A solver that has never got to the end has shown no place for its answer. Once an edit lets it, that is
/// taken to be the nearest to the truth of the last numbers that it prints.
PartOutcome judgeEdited(const Contract& contract, const Grid& grid, const Observation& run, Part part) {
    const Trial trial = trialOf(grid, Role::Small, run);
    const Outcome outcome = outcomeOf(contract, trial, part);
    PartOutcome read{outcome.verdict == PartVerdict::Agrees, outcome.got};
    if (const std::optional<Answer> truth = trial.truth[part];
        truth && !read.got && contract.parts[part].neverGetsThere && run.endedWell()) {
        const QByteArrayList lines = run.standardOutput.right(1000).trimmed().split('\n');
        const auto distance = [&](Answer got) { return std::abs(double(got) - double(*truth)); };
        for (const QByteArray& line : lines.last(std::min<qsizetype>(4, lines.size()))) {
            for (const auto& [words, series] : numbersIn(line, {})) {
                if (const auto got = series.back().value;
                    got && (!read.got || distance(*got) < distance(*read.got))) {
                    read = {got == truth, got};
                }
            }
        }
    }
    return read;
}

class Debugger {
public:
    Debugger(const StartedSolver& solver, const DebugJob& job, const Control& control,
             const DebugListener& listener)
        : solver_(solver), job_(job), control_(control), listener_(listener) {}

    DebugResult run() {
        if (job_.judged && job_.judged->terms.input < solver_.runner->inputs().size()) {
            result_ = *job_.judged;
            addSecrets(result_.own);
            locate(Tester(*solver_.runner, result_.terms, job_.longestRun, control_));
            return withoutOwnAnswers(result_);
        }
        Attempt* best = findContract();
        if (best == nullptr || best->evidence() == Evidence::None) {
            reportUnreached(result_, solver_, best != nullptr ? &best->discovery : nullptr, job_);
        } else {
            judge(best->discovery);
        }
        for (const Attempt& attempt : attempts_) {
            result_.runs += attempt.tester.runs();
        }
        result_.runs += solver_.firstRun ? 1 : 0;
        return withoutOwnAnswers(result_);
    }

private:
    void announce(const QString& activity) const {
        if (listener_.working) {
            listener_.working(activity);
        }
    }

    DebugResult withoutOwnAnswers(DebugResult result) const {
        if (!job_.reveal) {
            hideAnswers(result, secrets_);
        }
        return result;
    }

    void tell(const QString& news) const {
        if (listener_.learnt) {
            listener_.learnt(news, withoutOwnAnswers(result_));
        }
    }

    /// A solver that is set up for the example alone may count on its size.
    std::vector<Size> sizesFor(const InputLocation& input, const std::optional<Grid>& own) const {
        const RealGrids& grids = realGrids(input.kind);
        std::vector sizes{own ? grids.sizeLike(own->size()) : puzzleOf(input.kind).inputSize};
        if (!own && input.grid && grids.sizeLike(input.grid->size()) != sizes.front()) {
            sizes.push_back(grids.sizeLike(input.grid->size()));
        }
        return sizes;
    }

    /// The run that showed what it reads may have been stopped early. A tiny grid tells a slow solver from
    /// one that never ends.
    void learnItsPace(Attempt& attempt) const {
        using namespace std::chrono_literals;
        const RealGrids& grids = realGrids(attempt.discovery.input().kind);
        const Grid easy = grids.easy(attempt.discovery.size(), 0);
        const std::optional<Observation>& first = solver_.firstRun;
        if (first && first->ending == Ending::Exited) {
            return attempt.tester.noteTime(easy, first->took);
        }
        const Grid tiny = grids.easy({8, 8}, 0);
        const bool isAlike = grids.effort(easy) < 2 * grids.effort(tiny);
        if (attempt.tester.run({tiny, Role::Small, first ? TimeLimit::Soft : TimeLimit::Longest})
                .run.ranAway()) {
            // If the two grids are alike, part 1 is most of the work, and what follows it has hung.
            const bool showsPace = isAlike && first && first->lastOutput &&
                                   *first->lastOutput * 10 < first->took &&
                                   mentions(first->standardOutput, *trueAnswers(easy, control_)[Part::One]);
            attempt.tester.noteTime(easy, showsPace
                                              ? 2 * *first->lastOutput
                                              : std::max<Duration>(200ms, first ? first->took - 3s : 0ms));
        } else {
            // Nothing says how its time grows with the size, unless the two grids are much alike.
            attempt.tester.run({easy, Role::Small, isAlike ? TimeLimit::Hard : TimeLimit::Longest});
        }
    }

    Attempt* findContract() {
        constexpr std::size_t mostInputs = 6;
        const std::vector<InputLocation>& inputs = solver_.runner->inputs();
        addSecrets(job_.input);
        std::ranges::for_each(inputs, [&](const InputLocation& input) { addSecrets(input.grid); });
        Attempt* best = nullptr;
        for (std::size_t index = 0; index < std::min(inputs.size(), mostInputs); ++index) {
            const InputLocation& input = inputs[index];
            const bool holdsOwn = input.grid && !realGrids(input.kind).isExample(*input.grid);
            const std::optional<Grid> own = job_.input && job_.input->kind() == input.kind ? job_.input
                                            : holdsOwn                                     ? input.grid
                                                                                           : std::nullopt;
            for (const Size size : sizesFor(input, own)) {
                announce(input.name == "-" ? tr("Trying grids on standard input")
                                           : tr("Trying grids in %1").arg(input.name));
                Attempt& attempt = attempts_.emplace_back(*solver_.runner, index, size, own, job_, control_);
                learnItsPace(attempt);
                attempt.discovery.discover(job_.retry ? std::optional(job_.retry->original) : std::nullopt);
                best = best == nullptr || attempt.evidence() > best->evidence() ? &attempt : best;
                // Less will do where the user's own grid tells the puzzle.
                if (best->evidence() > (best->discovery.own() ? Evidence::Labelled : Evidence::Declared)) {
                    return best;
                }
            }
        }
        return best;
    }

    void addSecrets(const std::optional<Grid>& grid) {
        if (grid && !realGrids(grid->kind()).isExample(*grid)) {
            for (const std::optional<Answer> answer : trueAnswers(*grid, control_).both) {
                secrets_.push_back(answer.value_or(-2));
            }
        }
    }

    void judge(Discovery& discovery) {
        reportContract(result_, discovery, job_);
        tell(result_.contract.join(u' '));
        PerPart<bool> told;
        const auto failed = [&](Part part, const Trial& trial) {
            if (!std::exchange(told[part], true)) {
                result_.parts[part].verdict = discovery.tester().outcome(trial, part).verdict;
                tell(discovery.tester().contract.printsNoAnswer()
                         ? tr("It fails before it prints any answer.")
                         : tr("Part %1 fails.").arg(int(part)));
            }
        };
        const Examination examination =
            examine(discovery, job_.retry ? std::optional(job_.retry->smallest) : std::nullopt,
                    {std::bind_front(&Debugger::announce, this), failed});
        result_.parts = {};
        for (const Part part : bothParts) {
            if (const std::optional<ConfirmedFailure>& failure = examination.failures[part]) {
                announce(tr("Looking for the mistake in part %1").arg(int(part)));
                result_.parts[part] =
                    explain(discovery.tester(), part, failure->scope, failure->reduction, discovery.trials());
                result_.retry = result_.retry ? result_.retry
                                              : Retry{failure->reduction.smallest.grid, failure->first.grid};
                result_.failing.push_back({part, failure->first.grid, failure->reduction.smallest.grid});
            }
        }
        reportContract(result_, discovery, job_);
        reportVerdict(result_, discovery, examination);
        if (result_.verdict == Verdict::Agrees) {
            announce(tr("Trying unusual grids"));
            remarkOnUnusualGrids(result_, discovery);
        }
        result_.terms = discovery.tester().contract;
        if (job_.locate && result_.verdict == Verdict::Fails) {
            tell(tr("Looking for the faulty line. Stop it to get the best so far."));
            locate(discovery.tester());
        }
    }

    void locate(const Tester& tester) {
        const Kind kind = *result_.kind;
        LocateJob job{.folder = job_.how.folder.isEmpty() ? QDir::currentPath() : job_.how.folder,
                      .failing = result_.failing,
                      .input = tester.contract.input,
                      .lineEnds = tester.contract.lineEnds,
                      .kindsOfGrid = realGrids(kind).demandingCount,
                      .own = result_.own && trueAnswers(*result_.own, control_)[Part::Two] ? result_.own
                                                                                           : std::nullopt,
                      .budget = *job_.locate,
                      .working = std::bind_front(&Debugger::announce, this)};
        for (FailingPart& failing : job.failing) {
            failing.hangs =
                std::ranges::count(result_.parts.both, PartVerdict::Timeout, &PartResult::verdict) > 0;
            std::ranges::transform(result_.parts[failing.part].failure->likely,
                                   std::back_inserter(failing.mistakes), &Mistake::id);
        }
        std::ranges::copy_if(bothParts, std::back_inserter(job.agreeing),
                             [&](Part part) { return result_.parts[part].verdict == PartVerdict::Agrees; });
        job.judge = std::bind_front(judgeEdited, std::cref(tester.contract));
        job.hasPrintedPartOne =
            tester.requestFor({.grid = job.failing.front().original, .stopAfter = Part::One}).enough;
        job.givesAway = [this](const QByteArray& text) {
            return !job_.reveal && std::ranges::any_of(secrets_, std::bind_front(mentions, text));
        };
        job.makeGrid = std::bind_front(demandingGrid, kind);
        job.makeRandomGrid = [kind](Size size, int index, const Control& control) {
            constexpr int unseenByTheVerdict = 1000;
            return realisticGrid(kind, size, unseenByTheVerdict + index, control);
        };
        SubstitutingRunner runner(tester);
        for (FaultLocation& found : locateFaults(runner, job, control_)) {
            result_.parts[found.part].location = std::move(found);
        }
    }

    const StartedSolver& solver_;
    const DebugJob& job_;
    const Control& control_;
    const DebugListener& listener_;
    std::list<Attempt> attempts_;
    /// The answers for any input of the user's.
    std::vector<Answer> secrets_;
    DebugResult result_;
};

StartedSolver start(const DebugJob& job, const Control& control, const DebugListener& listener) {
    const auto cheapGrid = [](Kind kind, Size size) {
        return realGrids(kind).easy(realGrids(kind).sizeLike(size), 0);
    };
    return startSolver({.how = job.how,
                        .unconfined = job.unconfined,
                        .kind = job.input ? std::optional(job.input->kind()) : std::nullopt,
                        .input = job.corrections.input,
                        .ownGrid = job.input,
                        .cheapGrid = cheapGrid,
                        .isExample = [](const Grid& grid) { return realGrids(grid.kind()).isExample(grid); },
                        .longestRun = job.longestRun,
                        .working = listener.working},
                       control.quiet());
}

} // namespace

DebugResult debugSolver(const DebugJob& job, const Control& control, const DebugListener& listener) {
    if (job.how.command.value(0).isEmpty()) {
        throw io::Error(tr("There is no command to run."));
    }
    if (job.input && !puzzleOf(*job.input).debuggable()) {
        throw io::Error(tr("Solvers of that puzzle cannot be debugged."));
    }
    return debugSolver(start(job, control, listener), job, control, listener);
}

DebugResult debugSolver(const StartedSolver& solver, const DebugJob& job, const Control& control,
                        const DebugListener& listener) {
    return Debugger(solver, job, control, listener).run();
}

} // namespace glowgrid::debug
