#include "debugger/judge/debug_report.h"

#include "debugger/judge/explanation.h"
#include "debugger/project/invocation.h"
#include "debugger/runner/endings.h"
#include "services/puzzle/debug_words.h"
#include "services/puzzle/puzzle.h"

#include <QRegularExpression>

#include <set>

namespace glowgrid::debug {
namespace {

const Trial& sampleTrial(const Discovery& discovery) {
    return *std::ranges::max_element(discovery.trials(), {}, [](const Trial& trial) {
        return std::pair(trial.role == Role::Realistic,
                         !trial.run.ranAway() && trial.run.ending != Ending::Stopped);
    });
}

std::vector<NumberOnOffer> numbersOnOffer(const Trial& trial) {
    constexpr std::size_t most = 12;
    constexpr int fewInARow = 4;
    std::multimap<int, NumberOnOffer> byLine;
    for (const auto& [words, series] : trial.numbers) {
        const auto count = int(series.size());
        for (int i = 0; i < count && !words.contains(anyWords);
             i = i == 0 && count > fewInARow ? count - 2 : i + 1) {
            const PrintedNumber& number = series[std::size_t(i)];
            byLine.emplace(number.line,
                           NumberOnOffer{{words, i > 0 && count > fewInARow ? i - count : i},
                                         QString::fromUtf8(number.lineText).simplified().left(100),
                                         number.value});
        }
    }
    std::vector<NumberOnOffer> offers;
    for (const auto& [line, offer] : byLine) {
        offers.push_back(offer);
    }
    offers.erase(offers.begin(), offers.end() - std::ptrdiff_t(std::min(offers.size(), most)));
    return offers;
}

QString optionFor(Part part, const QString& value) {
    return QString("--part%1 %2").arg(int(part)).arg(shellWord(value));
}

void remarkOnRefusals(DebugResult& result, std::span<const Trial> trials,
                      const std::optional<Observation>& first = {}) {
    constexpr qsizetype most = 3;
    QStringList refused = first ? first->refused : QStringList();
    for (const Trial& trial : trials) {
        refused += trial.run.refused;
    }
    refused.removeDuplicates();
    for (const QString& attempt : refused.mid(0, most)) {
        result.remarks << tr("It tried to %1, which was refused.").arg(attempt);
    }
}

QString adviceWhenUnreached(const Discovery& discovery) {
    const Observation& run = sampleTrial(discovery).run;
    if (!discovery.inference().unexplained.empty()) {
        const QString last = discovery.inference().unexplained.back().text();
        return tr("What it prints changes with the grid, but no number is near either answer. Name the one "
                  "that is meant, as in %1.")
            .arg(optionFor(Part::One, last));
    }
    if (failedAnAssertion(run)) {
        return tr(
            "It failed an assertion, and showed no result that could be read. Have it print its answers.");
    }
    if (run.idle) {
        return tr("It was waiting for something, and had printed no answer. Have it print its answers before "
                  "it waits.");
    }
    if (!run.endedWell()) {
        return tr("It %1 before it printed an answer. See that the same command works by itself, and give "
                  "your input with --input if the project holds none.")
            .arg(endingInWords(run));
    }
    const std::vector<NumberOnOffer> numbers = numbersOnOffer(sampleTrial(discovery));
    if (!numbers.empty() && run.standardOutput != discovery.trials().back().run.standardOutput) {
        return tr("What it prints changes, but no number that could be an answer follows the grid. If its "
                  "last "
                  "number is meant for one, add %1.")
            .arg(optionFor(Part::One, numbers.back().location.text()));
    }
    return tr("It was given grids in %1, but no number that it printed followed them. Have it print its "
              "answers for that input.")
        .arg(discovery.input().name == "-" ? tr("standard input") : discovery.input().name);
}

QString manner(const Trial& trial, Outcome outcome, Part part) {
    if (outcome.got) {
        return outcome.got < trial.truth[part] ? tr("is too low") : tr("is too high");
    }
    return failedAnAssertion(trial.run)            ? tr("fails its own assertion")
           : outcome.verdict == PartVerdict::Wrong ? tr("gives no number")
           : trial.run.ranAway()                   ? tr("never ends")
           : overflowed(trial.run)                 ? tr("overflows the stack")
                                                   : tr("crashes");
}

/// It speaks of one grid, so that "too high" is a fact, however other grids come out.
QString symptomOf(const Discovery& discovery, Part part, const Trial& first) {
    const Tester& tester = discovery.tester();
    const auto own = std::ranges::find(discovery.trials(), Role::Own, &Trial::role);
    // A run that ends before part 1 is printed says nothing of part 2's own code.
    const auto endsSooner = [&](const Trial& trial) {
        return part == Part::Two && tester.outcome(trial, Part::One).verdict > PartVerdict::Wrong;
    };
    const bool ownTells = own != discovery.trials().end() && endsSooner(*own) == endsSooner(first);
    const Outcome onOwn = ownTells ? tester.outcome(*own, part) : Outcome();
    const QString what = tester.contract.printsNoAnswer() ? tr("Before it prints any answer, it")
                         : endsSooner(first)              ? tr("Before it prints either part, it")
                                                          : tr("Part %1").arg(int(part));
    if (onOwn.verdict == PartVerdict::Timeout && first.run.ranAway()) {
        return tr("%1 hangs on some grids, and on your input it %2.").arg(what, endingInWords(own->run));
    }
    // A test that fails may show an answer that could not be read.
    const bool isUnread =
        onOwn.verdict == PartVerdict::Crash && failedAnAssertion(own->run) && !failedAnAssertion(first.run);
    if (isFailure(onOwn.verdict) && onOwn.verdict != PartVerdict::Timeout && !isUnread) {
        return tr("%1 %2 on your input.").arg(what, manner(*own, onOwn, part));
    }
    std::set<QString> manners;
    for (const Trial& trial : discovery.trials()) {
        if (const Outcome outcome = tester.outcome(trial, part);
            trial.counts() && outcome.got && isFailure(outcome.verdict)) {
            manners.insert(manner(trial, outcome, part));
        }
    }
    const Outcome outcome = tester.outcome(first, part);
    return (onOwn.verdict == PartVerdict::Agrees
                ? tr("%1 is right on your input, but %2 on another that could be real.")
                : tr("%1 %2 on a grid that could be a real input."))
        .arg(what, outcome.got && manners.size() > 1 ? tr("is wrong") : manner(first, outcome, part));
}

QString adviceWhenUndecided(const Discovery& discovery, Part part) {
    const PartContract& terms = discovery.tester().contract.parts[part];
    if (!terms.doubtful && discovery.tester().contract.partTwoMayHoldUpPartOne) {
        return tr(
            "Part 1 was right wherever it was printed. On some grids the solver hangs before it prints "
            "either part, and nothing shows in which. Have it print part 1 before it starts on part 2.");
    }
    if (!terms.doubtful) {
        return tr("Part %1 was right wherever it could be read, but that was not on every grid. Have it "
                  "print its answer on a line of its own.")
            .arg(int(part));
    }
    const QString doubtful = tr("%1 is not always the answer to part %2. If it is meant to be, add %3.")
                                 .arg(terms.doubtful->inWords())
                                 .arg(int(part))
                                 .arg(optionFor(part, terms.doubtful->text()));
    return doubtful.front().toUpper() + doubtful.sliced(1) + u' ' +
           tr("If not, add %1.")
               .arg(optionFor(part, terms.answer ? terms.answer->text() : Corrections::notPrinted));
}

QString summaryOf(const DebugResult& result, std::size_t grids) {
    const auto partsThat = [&](auto holds) {
        const bool one = holds(result.parts[Part::One].verdict);
        return one && holds(result.parts[Part::Two].verdict) ? tr("both parts")
                                                             : tr("part %1").arg(one ? 1 : 2);
    };
    switch (result.verdict) {
    case Verdict::Fails: return tr("Your solver fails %1.").arg(partsThat(isFailure));
    case Verdict::Unreached:
        return tr("There is no verdict: Glowgrid found no answer in what your solver printed.");
    case Verdict::Undecided:
        return tr("There is no verdict yet on %1.").arg(partsThat([](PartVerdict verdict) {
            return verdict == PartVerdict::Undecided;
        }));
    case Verdict::Agrees: break;
    }
    return tr("Your solver is right in %1 on all %2 grids tried.")
        .arg(partsThat([](PartVerdict verdict) { return verdict == PartVerdict::Agrees; }))
        .arg(grids);
}

void remarkOnContract(DebugResult& result, const Discovery& discovery) {
    const Contract& contract = discovery.tester().contract;
    const Inference& inference = discovery.inference();
    const Part absent = contract.attempts(Part::One) ? Part::Two : Part::One;
    if (inference.partIsAGuess) {
        result.remarks
            << tr("The one number that it prints was taken for part %1. If it is meant for part %2, add %3.")
                   .arg(int(otherPart(absent)))
                   .arg(int(absent))
                   .arg(optionFor(
                       absent, contract.parts[otherPart(absent)].answer.value_or(AnswerLocation()).text()));
    } else if (inference.totalOfPartTwo && !contract.attempts(Part::One)) {
        result.remarks
            << tr("It also prints a total of more steps than part 1 asks for, which was taken for a "
                  "log. If that is meant for part 1, it is wrong: add %1.")
                   .arg(optionFor(Part::One, inference.totalOfPartTwo->text()));
    } else if (!contract.attempts(absent) && !inference.unexplained.empty() &&
               result.verdict == Verdict::Agrees) {
        result.remarks << tr("It prints a further number that changes with the grid. If that is meant for "
                             "part %1, add %2.")
                              .arg(int(absent))
                              .arg(optionFor(absent, inference.unexplained.back().text()));
    }
    if (contract.printsNoAnswer() && result.verdict == Verdict::Fails) {
        result.remarks
            << tr("It prints nothing that tells which part it solves. If that is only part 2, add %1.")
                   .arg(optionFor(Part::One, Corrections::notPrinted));
    }
    if (contract.lineEnds) {
        result.remarks
            << tr("It needs a file with %1, and was judged on such. The puzzle's own download is not one.")
                   .arg(inWords(*contract.lineEnds));
    }
    if (!discovery.own() && discovery.size() != puzzleOf(discovery.input().kind).inputSize) {
        result.remarks << tr("It is set up for the example, so it was judged on grids of %1. Give your input "
                             "with --input to judge it at full size.")
                              .arg(spelled(discovery.size()));
    }
    const auto endedBadly = [&](const Trial& trial) {
        return trial.counts() && !trial.run.endedWell() && trial.run.ending != Ending::Stopped &&
               !failedAnAssertion(trial.run);
    };
    if (const auto trial = std::ranges::find_if(discovery.trials(), endedBadly);
        trial != discovery.trials().end() && result.verdict == Verdict::Agrees) {
        result.remarks << tr("After printing its answer it %1.").arg(endingInWords(trial->run));
    }
}

} // namespace

QString sentenceOnPart(const DebugResult& result, Part part) {
    const PartVerdict verdict = result.parts[part].verdict;
    const bool neverGotThere = part == Part::Two && result.parts[Part::One].verdict > PartVerdict::Wrong;
    return (verdict == PartVerdict::Agrees      ? tr("Part %1 is right.")
            : verdict == PartVerdict::Undecided ? tr("Part %1 is undecided.")
            : neverGotThere                     ? tr("Part %1 could not be judged, as it was never printed.")
                                                : tr("No answer to part %1 was found in what it prints."))
        .arg(int(part));
}

QString ownAnswersInWords(const Grid& own, const Control& control) {
    const auto [one, two] = trueAnswers(own, control).both;
    return tr("For your input part 1 is %1 and part 2 is %2.")
        .arg(one.value_or(0))
        .arg(two ? QString::number(*two) : tr("never reached"));
}

void reportUnreached(DebugResult& result, const StartedSolver& solver, const Discovery* discovery,
                     const DebugJob& job) {
    const Observation run =
        discovery != nullptr ? sampleTrial(*discovery).run : solver.firstRun.value_or(Observation());
    result.own = discovery != nullptr ? discovery->own() : job.input;
    result.kind = result.own             ? std::optional(result.own->kind())
                  : discovery != nullptr ? std::optional(discovery->input().kind)
                                         : std::nullopt;
    result.summary = summaryOf(result, 0);
    result.advice = discovery != nullptr && (run.readGrid || solver.advice.isEmpty())
                        ? adviceWhenUnreached(*discovery)
                        : solver.advice;
    result.printed = (excerptOf(run.standardOutput) + excerptOf(run.standardError)).trimmed();
    if (discovery != nullptr) {
        result.numbers = numbersOnOffer(sampleTrial(*discovery));
        result.printsNumbersThatVary = !discovery->inference().unexplained.empty();
    }
    remarkOnRefusals(result, discovery != nullptr ? discovery->trials() : std::span<const Trial>(),
                     solver.firstRun);
}

void reportContract(DebugResult& result, const Discovery& discovery, const DebugJob& job) {
    result.kind = discovery.input().kind;
    result.input = discovery.input().name;
    result.own = discovery.own();
    result.numbers = numbersOnOffer(sampleTrial(discovery));
    result.printsNumbersThatVary = true;
    const QString source = result.input != "-"                      ? result.input
                           : job.how.command.filter("{}").isEmpty() ? tr("standard input")
                                                                    : tr("the path that it is given");
    result.contract = {
        tr("It reads its %1 grid from %2.").arg(QString::fromUtf8(name(*result.kind)), source)};
    for (const Part part : bothParts) {
        const PartContract& terms = discovery.tester().contract.parts[part];
        result.parts[part].answer = terms.answer;
        if (terms.substituted || terms.onlyWhenTestFails) {
            result.contract << tr("Part %1 is the result that it tests.").arg(int(part));
        } else if (terms.answer) {
            result.contract << tr("Part %1 is %2.").arg(int(part)).arg(terms.answer->inWords());
        }
    }
}

void reportVerdict(DebugResult& result, const Discovery& discovery, const Examination& examination) {
    const Contract& contract = discovery.tester().contract;
    for (const Part part : bothParts) {
        PartResult& found = result.parts[part];
        if (const std::optional<ConfirmedFailure>& failure = examination.failures[part]) {
            QString symptom = symptomOf(discovery, part, failure->first);
            if (part == Part::One && contract.attempts(Part::Two) && found.verdict == PartVerdict::Timeout &&
                !realGrids(discovery.input().kind).showsHangOfPartOne(failure->reduction.smallest.grid)) {
                symptom +=
                    u' ' + tr("If it works out part 2 before it prints part 1, the hang may be part 2's.");
            }
            found.hints.insert(found.hints.begin(), {Stage::Symptom, symptom});
        } else if (examination.tooSlow && contract.attempts(part)) {
            found.verdict = PartVerdict::Undecided;
            result.advice = tr("A grid took longer than a run may, and nothing showed that it hangs. Give "
                               "each run more time with --timeout.");
        } else {
            // A failure that was never confirmed is no verdict.
            found.verdict = std::min(verdictOf(contract, discovery.trials(), part), PartVerdict::Undecided);
            result.advice = found.verdict == PartVerdict::Undecided ? adviceWhenUndecided(discovery, part)
                                                                    : result.advice;
        }
    }
    result.verdict = verdictOf(result.parts[Part::One].verdict, result.parts[Part::Two].verdict);
    if (result.verdict == Verdict::Unreached) {
        result.advice = adviceWhenUnreached(discovery);
    }
    std::set<std::string> grids;
    for (const Trial& trial : discovery.trials()) {
        grids.insert(trial.counts() ? trial.grid.text() : sampleTrial(discovery).grid.text());
    }
    result.summary = result.verdict == Verdict::Fails && contract.printsNoAnswer()
                         ? tr("Your solver fails before it prints any answer.")
                         : summaryOf(result, grids.size() + examination.randomGridsPassed);
    result.remarks = examination.remarks;
    remarkOnContract(result, discovery);
    remarkOnRefusals(result, discovery.trials());
}

void remarkOnUnusualGrids(DebugResult& result, const Discovery& discovery) {
    Tester& tester = discovery.tester();
    std::vector<TrialPlan> plans;
    for (const Size size : {Size{8, 8}, {9, 6}, {6, 9}}) {
        const SmallGrids grids(
            {.kind = *result.kind, .part = Part::Two, .shape = Shape::Fixed, .size = size});
        plans.push_back({.grid = grids.random(3, tester.control().quiet()), .stopAfter = Part::Two});
    }
    // A remark is not worth a wait.
    if (tester.spent() / tester.runs() > std::chrono::seconds(1)) {
        return;
    }
    for (const Trial& trial : tester.runAll(plans)) {
        for (const Part part : bothParts) {
            if (const Outcome outcome = tester.outcome(trial, part);
                isFailure(outcome.verdict) && trial.truth[Part::Two]) {
                result.remarks << tr("It counts on what real inputs are like: on a grid of %1, where part %2 "
                                     "is %3, it %4.")
                                      .arg(spelled(trial.grid.size()))
                                      .arg(int(part))
                                      .arg(*trial.truth[part])
                                      .arg(whatItDid(trial, outcome));
                return;
            }
        }
    }
}

void hideAnswers(DebugResult& result, std::span<const Answer> answers) {
    const auto hide = [&](QString& text) {
        for (const Answer answer : answers) {
            text = QString::fromUtf8(withNumberReplaced(text.toUtf8(), answer, tr("(hidden)").toUtf8()));
        }
    };
    const auto hideNumber = [&](std::optional<Answer>& number) {
        number = std::ranges::count(answers, number) > 0 ? std::nullopt : number;
    };
    static const QRegularExpression largeNumber(
        R"((?<!line )(?<![\w.:/])(\d{1,2}[,_']\d{3}|\d{3,5})(?![\w/]))");
    const bool unreached = result.verdict == Verdict::Unreached && result.input.isEmpty();
    hide(result.printed.replace(largeNumber, tr("(hidden)")));
    hide(result.advice);
    std::ranges::for_each(result.remarks, hide);
    for (NumberOnOffer& offer : result.numbers) {
        hide(unreached ? offer.line.replace(largeNumber, tr("(hidden)")) : offer.line);
        hideNumber(offer.value);
        offer.value = unreached ? std::nullopt : offer.value;
    }
    for (PartResult& part : result.parts.both) {
        for (Hint& hint : part.hints) {
            hide(hint.text);
        }
        if (part.failure) {
            hide(part.failure->standardOutput);
            hide(part.failure->standardError);
            hideNumber(part.failure->expected);
            hideNumber(part.failure->got);
            for (const Answer answer : answers) {
                part.failure->comparedOutput =
                    withNumberReplaced(part.failure->comparedOutput, answer, "(hidden)");
            }
        }
        for (SourceLine& place : part.location ? std::span(part.location->where) : std::span<SourceLine>()) {
            hide(place.text);
        }
    }
}

} // namespace glowgrid::debug
