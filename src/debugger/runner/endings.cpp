#include "debugger/runner/endings.h"

#include "services/platform/child.h"
#include "services/puzzle/debug_words.h"

#include <QRegularExpression>

#include <cmath>

namespace glowgrid::debug {
namespace {

/// Test runners report on standard output. Traces indent the source that they quote, or mark it with `>`.
QString errorMessages(const Observation& run) {
    static const QRegularExpression quotedSource(R"(^[ \t>].*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression nestedError(R"(^\s+(?=(\w*Error\b|name: '\w*Error|panic:)))",
                                                QRegularExpression::MultilineOption);
    if (run.endedWell()) {
        return {};
    }
    QString text = excerptOf(run.standardOutput) + u'\n' + excerptOf(run.standardError);
    return text.remove(nestedError).replace(QRegularExpression("\n+"), "\n").remove(quotedSource);
}

bool messagesHold(const Observation& run, const char* pattern) {
    return errorMessages(run).contains(
        QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

} // namespace

bool wasCutShort(const Observation& run) {
    return run.ending != Ending::Exited ||
           (run.status != 0 && !(run.standardError.trimmed().isEmpty() && errorName(run).isEmpty()));
}

QString errorName(const Observation& run) {
    static const QRegularExpression name(
        R"(\b[A-Z]\w*(Error|Exception)\b|\bpanic|\b[Aa]ssertion\b|^E +assert\b|^--- FAIL)",
        QRegularExpression::MultilineOption);
    QString last;
    for (const QRegularExpressionMatch& match : name.globalMatch(errorMessages(run))) {
        last = match.captured();
    }
    return last.contains("assert", Qt::CaseInsensitive) || last.startsWith(u'-') ? "assertion" : last;
}

bool failedAnAssertion(const Observation& run) {
    return !run.ranAway() && errorName(run) == "assertion";
}

bool overflowed(const Observation& run) {
    return messagesHold(run, "RecursionError|stack ?overflow|overflowed its stack|call stack size|"
                             "stack level too deep|stack exceeds|too many nested evaluations");
}

bool lackedSomething(const Observation& run) {
    return run.idle ||
           (!run.ranAway() &&
            (messagesHold(
                 run,
                 "not.?(yet )?implemented|unimplemented|EOFError|No line found|No such file|NotFound|"
                 "ImportError|Cannot find module|LoadError|Can't locate|SyntaxError|^usage|\\nusage|"
                 "no display|TclError|HeadlessException|Inappropriate ioctl|No module named|WinError 6\\]") ||
             (!run.refused.isEmpty() &&
              messagesHold(
                  run, "permission|not permitted|denied|EACCES|EPERM|read-only|network|connect|socket|"
                       "URLError|resol(ve|ution)|ENOTFOUND|EAI_AGAIN|UnknownHost|fetch failed|dial tcp"))));
}

bool endedAlike(const Observation& a, const Observation& b) {
    return (a.ranAway() && b.ranAway()) ||
           (a.ending == b.ending && a.status == b.status && errorName(a) == errorName(b));
}

QString endingInWords(const Observation& run) {
    switch (run.ending) {
    case Ending::TimedOut:
        return tr("was still running after %1 s").arg(std::floor(double(run.took.count()) / 100) / 10);
    case Ending::OutOfMemory:
        return tr("was stopped after taking more than %1 GiB of memory").arg(maxMemoryBytes >> 30U);
    case Ending::BuildFailed: return tr("did not build with that grid in its source");
    default: break;
    }
    const QString error = errorName(run);
    return overflowed(run)                   ? tr("overflowed its stack in a recursion")
           : failedAnAssertion(run)          ? tr("failed an assertion")
           : run.ending == Ending::Signalled ? tr("crashed (%1)").arg(platform::signalName(run.status))
           : !error.isEmpty()                ? tr("crashed (%1)").arg(error)
           : run.status != 0                 ? tr("failed with exit status %1").arg(run.status)
                                             : QString();
}

QString excerptOf(const QByteArray& output) {
    constexpr qsizetype longest = 4000;
    // An error's name comes before a long trace in some languages, and after it in others.
    const QByteArray ends =
        output.size() > longest ? output.first(longest / 8) + "\n…\n" + output.last(longest * 7 / 8) : output;
    return withoutTerminalCodes(QString::fromUtf8(ends));
}

} // namespace glowgrid::debug
