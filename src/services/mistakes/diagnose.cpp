#include "services/mistakes/recipe.h"
#include "services/puzzle/debug_words.h"
#include "services/puzzle/puzzle.h"

#include <QStringList>

namespace glowgrid::debug {
namespace {

QString summaryOf(const Diagnosis& diagnosis, Answer got) {
    if (diagnosis.correct) {
        return tr("%1 is the right answer.").arg(got);
    }
    const std::optional<Answer> right = diagnosis.expected.answer;
    QStringList sentences;
    if (right) {
        sentences << (got < *right ? tr("%1 is too low: the answer is %2.")
                                   : tr("%1 is too high: the answer is %2."))
                         .arg(got)
                         .arg(*right);
    } else {
        sentences << (diagnosis.expected.undecided
                          ? tr("These octopuses did not synchronise in the steps tried, so the answer is not "
                               "known.")
                          : tr("These octopuses never synchronise, so part 2 has no answer."));
    }
    sentences << (diagnosis.likely.empty() ? tr("No known mistake gives %1.").arg(got)
                  : diagnosis.likely.size() == 1
                      ? tr("One known mistake gives exactly %1.").arg(got)
                      : tr("%2 known mistakes give exactly %1.").arg(got).arg(diagnosis.likely.size()));
    if (!diagnosis.untried.empty()) {
        sentences << tr("Some were not tried, as they would take too long here.");
    }
    return sentences.join(u' ');
}

} // namespace

std::vector<Recipe> recipes(Kind kind) {
    return puzzleOf(kind).mistakes();
}

Mistake Recipe::described() const {
    constexpr Answer longestWait = 1000;
    Grid grid = Grid::fromText(example);
    const Answer expected = expectedAnswer(grid, examplePart).answer.value();
    const FaultyAnswers got = answers({grid, examplePart, expected, longestWait});
    const auto wrong = std::ranges::find_if(got, [expected](Answer answer) { return answer != expected; });
    return {id, title, fix, {std::move(grid), examplePart, expected, wrong == got.end() ? expected : *wrong}};
}

bool Recipe::explains(const Question& question) const {
    return std::ranges::count(answers(question), question.claimed) > 0;
}

Diagnosis diagnose(const Grid& grid, Part part, Answer got, const Control& control) {
    Diagnosis diagnosis;
    diagnosis.expected = expectedAnswer(grid, part, {}, control.quiet());
    diagnosis.correct = diagnosis.expected.answer == got;
    const std::vector<Recipe> known = diagnosis.correct ? std::vector<Recipe>() : recipes(grid.kind());
    for (std::size_t i = 0; i < known.size(); ++i) {
        control.report(double(i) / double(known.size()));
        try {
            if (known[i].explains({grid, part, diagnosis.expected.answer, got, control.quiet()})) {
                diagnosis.likely.push_back(known[i].described());
            }
        } catch (const TooSlow&) {
            diagnosis.untried.push_back(known[i].id);
        }
    }
    diagnosis.summary = summaryOf(diagnosis, got);
    return diagnosis;
}

} // namespace glowgrid::debug
