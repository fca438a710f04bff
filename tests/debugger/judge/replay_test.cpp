#include "debugger/judge/inference.h"
#include "debugger/judge/recording.h"
#include "debugger/judge/verdict.h"
#include "debugger/runner/endings.h"
#include "glowgrid/core/random.h"

#include <QRegularExpression>

using namespace glowgrid;
using namespace glowgrid::debug;

class ReplayTest : public QObject {
    Q_OBJECT

    static QStringList verdictsOf(const std::vector<Trial>& trials) {
        Contract contract{.parts = inferAnswers(trials).parts};
        contract.parts[Part::Two].neverGetsThere =
            !contract.attempts(Part::Two) && !failedAnAssertion(trials.front().run);
        return {name(verdictOf(contract, trials, Part::One)), name(verdictOf(contract, trials, Part::Two))};
    }

private slots:
    void renamingAndCommentsChangeNoVerdict_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const test::SolverCase& solver : test::solverCases()) {
            if (QFile::exists(solver.recordingPath())) {
                QTest::newRow(qPrintable(solver.name())) << index;
            }
            ++index;
        }
    }

    /// Names and comments reach the judge only in the source lines that a trace quotes.
    void renamingAndCommentsChangeNoVerdict() {
        QFETCH(int, index);
        const test::SolverCase solver = test::solverCases()[std::size_t(index)];
        const QByteArray recording = test::contents(solver.recordingPath());
        const QStringList verdicts = verdictsOf(test::replayed(recording, std::identity()));
        QVERIFY2(solver.verdicts[Part::One].contains(verdicts[0]) &&
                     solver.verdicts[Part::Two].contains(verdicts[1]),
                 qPrintable(verdicts.join(u' ')));

        const QStringList words{
            "todo",           "usage",   "unimplemented", "not_implemented", "NotFound", "assertion", "panic",
            "stack_overflow", "network", "ImportError",   "part2",           "answer",   "time",      "none"};
        static const QRegularExpression quoted(R"(^([ >] +\w.*)\b(read|todo)\b(.*)$)",
                                               QRegularExpression::MultilineOption);
        Random random(std::uint64_t(index) + 1);
        for (int round = 0; round < 12; ++round) {
            const auto word = [&] { return words[random.below(std::uint64_t(words.size()))]; };
            const QString rewritten = "\\1" + word() + "\\3  # " + word() + u' ' + word();
            QCOMPARE(verdictsOf(test::replayed(
                         recording, [&](QString text) { return text.replace(quoted, rewritten); })),
                     verdicts);
        }
    }
};

GLOWGRID_TEST(ReplayTest)
#include "replay_test.moc"
