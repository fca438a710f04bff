#include "cli/verdict_report.h"

#include "cli/debug_report.h"

namespace glowgrid::cli {
namespace {

/// The grid and, beside it, the way round the loop.
QString drawnFault(const debug::Fault& fault) {
    QStringList rows = QString::fromStdString(fault.grid.text()).trimmed().split(u'\n');
    if (fault.focus.loop.empty()) {
        return indented(rows.join(u'\n'));
    }
    QStringList loop(rows.size(), QString(fault.grid.width(), u'.'));
    Direction onward = fault.focus.loop.front().heading;
    for (auto ray = fault.focus.loop.rbegin(); ray != fault.focus.loop.rend(); onward = ray++->heading) {
        loop[ray->at.y][ray->at.x] = QStringView(u">v<^")[int(onward)];
    }
    constexpr int widestPair = 36;
    if (fault.grid.width() > widestPair) {
        return indented(rows.join(u'\n') + "\n\n" + loop.join(u'\n'));
    }
    for (qsizetype y = 0; y < rows.size(); ++y) {
        rows[y] += "    " + loop[y];
    }
    return indented(rows.join(u'\n'));
}

QString lastLines(const QString& text) {
    constexpr qsizetype most = 8;
    const QStringList lines = text.trimmed().split(u'\n');
    return indented(lines.mid(std::max<qsizetype>(0, lines.size() - most)).join(u'\n'));
}

Json jsonOfPart(const debug::PartResult& part) {
    Report keys;
    keys.add("verdict",
             std::array{"not-printed", "agrees", "wrong", "crash", "timeout"}[std::size_t(part.verdict)]);
    if (const std::optional<debug::Fault>& fault = part.fault) {
        keys.add("grid", Json::rows(fault->grid.text()));
        keys.add("expected", fault->expected);
        keys.add("got", fault->run.answer);
        showMistakes(keys, fault->likely);
        keys.add("minimal", fault->minimal);
        keys.add("overflow", fault->run.overflowed());
        keys.add("entry", fault->focus.entry ? Json(name(*fault->focus.entry)) : Json());
        keys.add("loop", Json::array(fault->focus.loop, [](beam::Ray ray) {
                     return Json::object({{"x", ray.at.x}, {"y", ray.at.y}});
                 }));
        keys.add("hints", Json::array(part.hints, [](const debug::Hint& hint) {
                     return Json::object({{"stage", int(hint.stage)}, {"text", hint.text}});
                 }));
        keys.add("stdout", fault->run.standardOutput);
        keys.add("stderr", fault->run.standardError);
    }
    return Json::object(keys.members);
}

/// What `before` has said or drawn already is not repeated.
void showHints(Report& report, const debug::PartResult& part, const debug::PartResult& before,
               debug::Stage stage) {
    const bool sameGrid = before.fault && before.fault->grid == part.fault->grid;
    report.line({});
    for (const debug::Hint& hint : part.hints) {
        if (hint.stage > stage ||
            std::ranges::find(before.hints, hint.text, &debug::Hint::text) != before.hints.end()) {
            continue;
        }
        if (hint.stage != debug::Stage::SmallGrid) {
            report.line(hint.text);
        } else if (!sameGrid) {
            report.line(hint.text);
            report.line(drawnFault(*part.fault));
            if (part.verdict == debug::PartVerdict::Crash &&
                !part.fault->run.standardError.trimmed().isEmpty()) {
                report.line(tr("Its standard error ends:"));
                report.line(lastLines(part.fault->run.standardError));
            }
        } else {
            report.line(tr("It fails on the same grid."));
        }
    }
}

} // namespace

Report verdictReport(const debug::DebugResult& result, debug::Stage stage, bool reveal) {
    const bool reached = result.verdict != debug::DebugVerdict::Unreached;
    Report report;
    report.status = std::array{Status::Done, Status::Differs, Status::Undecided}[std::size_t(result.verdict)];
    report.add("kind", result.kind ? Json(name(*result.kind)) : Json());
    report.add("input", result.input.isEmpty() ? Json() : Json(result.input));
    report.add("verdict", std::array{"agrees", "fails", "unreached"}[std::size_t(result.verdict)]);
    report.line(result.summary);
    std::optional<debug::Stage> further;
    for (const debug::Part part : debug::bothParts) {
        const debug::PartResult& found = result.parts[part];
        report.add("part" + std::to_string(int(part)), jsonOfPart(found));
        if (found.fault) {
            showHints(report, found,
                      part == debug::Part::Two ? result.parts[debug::Part::One] : debug::PartResult(), stage);
            further = std::max(further, std::optional(found.hints.back().stage));
        } else if (reached && (found.verdict == debug::PartVerdict::NotPrinted ||
                               result.verdict == debug::DebugVerdict::Fails)) {
            report.line((found.verdict == debug::PartVerdict::Agrees ? tr("Part %1 is right.")
                                                                     : tr("It does not print part %1."))
                            .arg(int(part)));
        }
    }
    if (further > stage) {
        const std::array offers{tr("a small grid that fails"), tr("the kind of mistake"), tr("the fix")};
        report.line({});
        report.line(tr("For %1, add --hints %2.").arg(offers[std::size_t(stage) - 1]).arg(int(stage) + 1));
    }
    if (!reached) {
        report.add("advice", result.advice);
        report.add("printed", result.printed);
        report.line(result.advice);
        if (!result.printed.isEmpty()) {
            report.line(tr("Its output ends:"));
            report.line(lastLines(result.printed));
        }
    }
    report.add("remarks", Json::array(result.remarks));
    for (const QString& remark : result.remarks) {
        report.line(tr("Remark: %1").arg(remark));
    }
    if (reveal && result.own) {
        const auto [one, two] = result.ownAnswers().both;
        report.add("answers", Json::object({{"part1", one}, {"part2", two}}));
        report.line(tr("For your input part 1 is %1 and part 2 is %2.")
                        .arg(one.value_or(0))
                        .arg(two ? QString::number(*two) : tr("never reached")));
    }
    report.add("summary", result.summary);
    report.add("runs", result.runs);
    return report;
}

} // namespace glowgrid::cli
