#include "services/debug/explain.h"

#include "services/mistakes/evidence.h"
#include "services/puzzle/debug_words.h"

#include <QRegularExpression>

namespace glowgrid::debug {
namespace {

std::vector<Sighting> sightingsOf(const Lab& lab, Part part, const Reduction& reduction) {
    // Where a tiny grid overflows the stack, the large ones did so for the same reason.
    const bool endless = neverEnds(lab, reduction.smallest, part);
    std::vector<Sighting> sightings;
    const auto add = [&](const Experiment& seen) {
        const auto [verdict, got] = lab.places().outcome(seen, part);
        if (got) {
            sightings.push_back({seen.grid, part, answering(*got)});
        } else if (verdict == PartVerdict::Timeout || verdict == PartVerdict::Crash) {
            const bool hangs = seen.run.ranAway() || (endless && seen.run.endedLike(reduction.smallest.run));
            sightings.push_back({seen.grid, part, {hangs ? Fate::Hangs : Fate::Crashes}});
        }
    };
    add(reduction.smallest);
    std::ranges::for_each(reduction.tried, add);
    for (const Experiment& seen : lab.experiments()) {
        if (seen.counts()) {
            add(seen);
        }
    }
    return sightings;
}

QString manner(const Experiment& seen, Outcome outcome, Part part) {
    if (outcome.got) {
        return outcome.got < seen.truth[part] ? tr("is too low") : tr("is too high");
    }
    return seen.run.endedWell()    ? tr("is not printed")
           : seen.run.ranAway()    ? tr("never ends")
           : seen.run.overflowed() ? tr("overflows the stack")
                                   : tr("crashes");
}

void addMistakeHints(PartResult& result, const std::vector<Sighting>& sightings, const Control& control) {
    constexpr std::size_t mostNamed = 3;
    QStringList titles;
    QStringList fixes;
    const std::vector<Mistake>& likely = result.fault->likely;
    for (const Mistake& mistake : std::span(likely).first(std::min(likely.size(), mostNamed))) {
        titles << (titles.isEmpty() ? tr("Likely: %1.") : tr("Or, with the same results: %1."))
                      .arg(mistake.title);
        fixes << mistake.fix;
    }
    if (!likely.empty()) {
        result.hints.push_back({Stage::Mistake, likely.front().kind + u' ' + titles.join(u' ')});
        result.hints.push_back({Stage::Fix, fixes.join(u' ')});
    } else if (const QString needs = whatFailureNeeds(sightings, control); !needs.isEmpty()) {
        result.hints.push_back({Stage::Mistake, tr("No known mistake gives all its results. %1").arg(needs)});
    }
}

} // namespace

QString deed(const Experiment& experiment, Outcome outcome) {
    return outcome.got                  ? tr("gave %1").arg(*outcome.got)
           : experiment.run.endedWell() ? tr("printed no answer")
                                        : experiment.run.mishap();
}

QString withoutAnswers(QString text, const PerPart<std::optional<Answer>>& answers) {
    for (const std::optional<Answer>& answer : answers.both) {
        if (answer) {
            const QString digits = QString::number(*answer).split("", Qt::SkipEmptyParts).join("[,_']?");
            text.replace(QRegularExpression(R"((?<!\d))" + digits + R"((?!\d))"), tr("(hidden)"));
        }
    }
    return text;
}

QString symptom(const Lab& lab, Part part, const Experiment& first) {
    const auto own = std::ranges::find(lab.experiments(), Role::Own, &Experiment::role);
    const Outcome onOwn = own == lab.experiments().end() ? Outcome() : lab.places().outcome(*own, part);
    if (isFailure(onOwn.verdict)) {
        return tr("Part %1 %2 on your input.").arg(int(part)).arg(manner(*own, onOwn, part));
    }
    return (onOwn.verdict == PartVerdict::Agrees
                ? tr("Part %1 is right on your input, but %2 on another that could be real.")
                : tr("Part %1 %2 on a grid that could be a real input."))
        .arg(int(part))
        .arg(manner(first, lab.places().outcome(first, part), part));
}

PartResult explain(const Lab& lab, Part part, const Experiment& first, const Reduction& reduction) {
    const Experiment& seen = reduction.smallest;
    const Control control = lab.session().control.quiet();
    const auto secrets = lab.session().job.reveal ? PerPart<std::optional<Answer>>() : lab.ownTruth();
    const auto told = [&](std::optional<Answer> number) {
        return std::ranges::count(secrets.both, number) > 0 ? std::nullopt : number;
    };
    const Outcome outcome = lab.places().outcome(seen, part);
    const bool endless = !outcome.got && neverEnds(lab, seen, part);

    PartResult result{outcome.verdict, Fault{seen.grid, told(seen.truth[part]), seen.run,
                                             lab.grids().focus(seen.grid, part, endless), reduction.minimal}};
    Fault& fault = *result.fault;
    fault.run.answer = told(outcome.got);
    fault.run.standardOutput = withoutAnswers(seen.run.standardOutput, secrets);
    fault.run.standardError = withoutAnswers(seen.run.standardError, secrets);

    const QString expected = fault.expected ? QString::number(*fault.expected) : tr("(hidden)");
    const QString from = fault.focus.entry && fault.focus.loop.empty() && part == Part::Two
                             ? tr(", from %1").arg(QString::fromStdString(name(*fault.focus.entry)))
                             : QString();
    const QString small =
        tr("On this %1 grid part %2 is %3%4, but your solver %5. %6")
            .arg(spelled(seen.grid.size()), QString::number(int(part)), expected, from,
                 outcome.got && !fault.run.answer ? tr("gave another number") : deed(seen, outcome),
                 fault.focus.why);
    result.hints = {{Stage::Symptom, symptom(lab, part, first)}, {Stage::SmallGrid, small.trimmed()}};

    const std::vector<Sighting> sightings = sightingsOf(lab, part, reduction);
    fault.likely = mistakesBehind(sightings, control);
    if (fault.likely.empty() && !outcome.got && part == Part::One && lab.places().attempts(Part::Two)) {
        // One that prints both answers at the end loses part 1 to what befalls part 2.
        fault.likely = mistakesBehind(sightingsOf(lab, Part::Two, reduction), control);
    }
    if (fault.likely.empty() && outcome.verdict == PartVerdict::Crash && seen.run.overflowed() && !endless) {
        result.hints.push_back(
            {Stage::Mistake,
             tr("Its recursion goes as deep as the path is long, which is more than the stack holds.")});
        result.hints.push_back(
            {Stage::Fix,
             tr("Keep a list of what is still to do and loop over it, or raise the limit on recursion.")});
    } else {
        addMistakeHints(result, sightings, control);
    }
    return result;
}

} // namespace glowgrid::debug
