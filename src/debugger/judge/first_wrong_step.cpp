#include "debugger/judge/first_wrong_step.h"

#include "debugger/grids/shrink.h"
#include "debugger/judge/result.h"
#include "services/puzzle/debug_words.h"
#include "services/puzzle/puzzle.h"

#include <QRegularExpression>

namespace glowgrid::debug {
namespace {

/// A number in a source that is, or is next to, the number of steps.
struct StepLiteral {
    QString path;
    QByteArray text;
    qsizetype start = 0;
    qsizetype length = 0;
    int excess = 0;

    FileContents changedTo(int steps) const {
        return {{path, QByteArray(text).replace(start, length, QByteArray::number(steps + excess))}};
    }
};

class StepSearch {
public:
    StepSearch(Tester& tester, const TrialGrids::Steps& steps)
        : tester_(tester), steps_(steps), deadline_(tester.spent() + std::chrono::seconds(5)) {}

    QString run(Grid grid) {
        const auto wrongAfter = [&](const Grid& start, int count) {
            const std::optional<Answer> got = countAfter(start, count);
            return got && got != steps_.advance(start, count).second;
        };
        if (!findLiteral(grid.size(), grid.kind()) || !wrongAfter(grid, steps_.inPartOne)) {
            return {};
        }
        int wrong = steps_.inPartOne;
        const auto findFirst = [&] {
            for (int right = 0; right + 1 < wrong;) {
                const int middle = std::min((right + wrong) / 2, 2 * right + 2);
                (wrongAfter(grid, middle) ? wrong : right) = middle;
            }
        };
        findFirst();
        // A level may go wrong some steps before a count does.
        for (const int last : {1, 2, 4, 10}) {
            if (const Grid later = steps_.advance(grid, std::max(0, wrong - last)).first;
                last < wrong && wrongAfter(later, last)) {
                grid = later;
                wrong = last;
            }
        }
        shrink(grid, Shape::Fixed, [&](const Grid& simpler) {
            const bool fails = wrongAfter(simpler, wrong);
            grid = fails ? simpler : grid;
            return fails;
        });
        deadline_ = Duration::max();
        findFirst();
        const std::optional<Answer> got = countAfter(grid, wrong);
        const auto [before, soFar] = steps_.advance(grid, wrong - 1);
        if (!got || (wrong > 1 && countAfter(grid, wrong - 1) != soFar)) {
            return {};
        }
        const QString contents =
            filledCells(grid) <= mostListed
                ? contentsInWords(grid)
                : tr("Its rows are %1.").arg(QString::fromStdString(grid.text()).simplified());
        return tr("Take a %1 grid. %2 Your count first goes wrong in step %3, where it adds %4 in place of "
                  "%5. In that step %6.")
            .arg(spelled(grid.size()), contents)
            .arg(wrong)
            .arg(*got - soFar)
            .arg(steps_.advance(before, 1).second)
            .arg(steps_.firstStepInWords(before));
    }

private:
    static constexpr std::size_t mostListed = 6;

    std::optional<Answer> countAfter(const Grid& grid, int count) {
        if (tester_.spent() > deadline_) {
            return std::nullopt;
        }
        const Trial trial =
            tester_.run({.grid = grid, .stopAfter = Part::One, .edits = literal_.changedTo(count)});
        return tester_.outcome(trial, Part::One).got;
    }

    /// The one whose change moves the count on an easy grid to the very step.
    bool findLiteral(Size size, Kind kind) {
        constexpr int mostTried = 6;
        const Grid easy = realGrids(kind).easy(size, 0);
        int firstToCount = 1;
        while (steps_.advance(easy, firstToCount).second == 0) {
            ++firstToCount;
        }
        const auto countsRight = [&](int count) {
            return countAfter(easy, count) == steps_.advance(easy, count).second;
        };
        const QRegularExpression nearby(QString(R"((?<![\w.])(%1|%2|%3)(?![\d]))")
                                            .arg(steps_.inPartOne - 1)
                                            .arg(steps_.inPartOne)
                                            .arg(steps_.inPartOne + 1));
        int tried = 0;
        for (const auto& [path, text] : tester_.runner().filesRead()) {
            for (const QRegularExpressionMatch& match : nearby.globalMatch(QString::fromLatin1(text))) {
                literal_ = {path, text, match.capturedStart(), match.capturedLength(),
                            match.captured().toInt() - steps_.inPartOne};
                if (++tried <= mostTried && countsRight(firstToCount) && countsRight(firstToCount - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    Tester& tester_;
    const TrialGrids::Steps& steps_;
    Duration deadline_;
    StepLiteral literal_;
};

} // namespace

QString firstWrongStep(Tester& tester, const Grid& failing) {
    const std::optional<TrialGrids::Steps>& steps = puzzleOf(failing).trialGrids().steps;
    const PartContract& terms = tester.contract.parts[Part::One];
    return steps && terms.answer && !terms.substituted ? StepSearch(tester, *steps).run(failing) : QString();
}

} // namespace glowgrid::debug
