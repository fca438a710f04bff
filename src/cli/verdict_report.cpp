#include "cli/verdict_report.h"

#include "cli/debug_report.h"

namespace glowgrid::cli {
namespace {

/// The grid and, beside it, the way round the loop.
QString drawnFailure(const debug::Failure& failure) {
    if (failure.focus.loop.empty() || debug::isTooLargeToPrint(failure.grid)) {
        return indented(failure.grid);
    }
    QStringList rows = QString::fromStdString(failure.grid.text()).trimmed().split(u'\n');
    QStringList loop(rows.size(), QString(failure.grid.width(), u'.'));
    Direction onward = failure.focus.loop.front().heading;
    for (auto ray = failure.focus.loop.rbegin(); ray != failure.focus.loop.rend(); onward = ray++->heading) {
        loop[ray->at.y][ray->at.x] = QStringView(u">v<^")[int(onward)];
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

Json jsonOfPoint(Point at) {
    return Json::object({{"x", at.x}, {"y", at.y}});
}

Json jsonOfPart(const debug::PartResult& part) {
    Report keys;
    keys.add("verdict", name(part.verdict));
    keys.add("answer_at", part.answer ? Json(part.answer->text()) : Json());
    if (const std::optional<debug::Failure>& failure = part.failure) {
        addFailureKeys(keys, *failure);
        keys.add("overflow", failure->overflowed);
        keys.add("entry", failure->focus.entry ? Json(name(*failure->focus.entry)) : Json());
        keys.add("loop", Json::array(failure->focus.loop, [](beam::Ray ray) { return jsonOfPoint(ray.at); }));
        keys.add("hints", Json::array(part.hints, [](const debug::Hint& hint) {
                     return Json::object({{"stage", int(hint.stage)}, {"text", hint.text}});
                 }));
        if (failure->comparison) {
            keys.add("first", jsonOfPoint(failure->comparison->first->at));
            keys.add("cause", failure->comparison->first->cause);
        }
    }
    if (const std::optional<debug::FaultLocation>& location = part.location) {
        keys.add("where", Json::array(location->where, [](const debug::SourceLine& place) {
                     return Json::object({{"file", place.file},
                                          {"line", place.line},
                                          {"text", place.text},
                                          {"evidence", place.evidence}});
                 }));
        keys.add("evidence", location->evidence);
        if (!location->patch.isEmpty()) {
            keys.add("patch", QString::fromUtf8(location->patch));
        }
    }
    return Json::object(keys.members);
}

void showFailingGrid(Report& report, const debug::PartResult& part) {
    report.line(drawnFailure(*part.failure));
    if (const std::optional<debug::Comparison>& comparison = part.failure->comparison) {
        report.line(tr("In what it printed for that grid: %1").arg(comparison->first->cause));
    }
    if (part.verdict == debug::PartVerdict::Crash && !part.failure->standardError.trimmed().isEmpty()) {
        report.line(tr("Its standard error ends:"));
        report.line(lastLines(part.failure->standardError));
    }
}

void showLocation(Report& report, const debug::FaultLocation& location, debug::Stage stage) {
    const auto show = [&](const QString& words, const debug::SourceLine& place) {
        report.line(words.arg(place.file, QString::number(place.line)));
        report.line(indented(place.text));
    };
    if (!location.where.empty()) {
        show(tr("Look at %1:%2"), location.where.front());
    }
    const bool hasPatch = !location.patch.isEmpty();
    report.line(location.evidence +
                (hasPatch && stage < debug::Stage::Fix ? tr(" To see it, add --hints 4.") : QString()));
    if (hasPatch && stage == debug::Stage::Fix) {
        report.line(QString::fromUtf8(location.patch).trimmed());
    } else if (!hasPatch && location.cutShort) {
        report.line(
            tr("There were more changes to try. To search for longer, add --locate-timeout SECONDS."));
    }
    for (std::size_t i = 1; i < location.where.size(); ++i) {
        show(tr("Or look at %1:%2"), location.where[i]);
        report.line(location.where[i].evidence);
    }
}

/// What `before` has said or drawn already is not repeated.
void showHints(Report& report, const debug::PartResult& part, const debug::PartResult& before,
               debug::Stage stage) {
    const bool sameGrid = before.failure && before.failure->grid == part.failure->grid;
    report.line({});
    for (const debug::Hint& hint : part.hints) {
        if (hint.stage > stage ||
            std::ranges::find(before.hints, hint.text, &debug::Hint::text) != before.hints.end()) {
            continue;
        }
        const bool aboutGrid = hint.stage == debug::Stage::SmallGrid;
        report.line(aboutGrid && sameGrid ? tr("It fails on the same grid.") : hint.text);
        if (aboutGrid && !sameGrid) {
            showFailingGrid(report, part);
        }
    }
    if (part.location && before.location && !part.location->patch.isEmpty() &&
        part.location->patch == before.location->patch) {
        report.line(tr("The same change mends it."));
    } else if (part.location) {
        showLocation(report, *part.location, stage);
    }
}

void showFurtherHelp(Report& report, const debug::DebugResult& result, debug::Stage stage, bool located) {
    std::optional<debug::Stage> next;
    for (const debug::PartResult& part : result.parts.both) {
        const auto hint =
            std::ranges::find_if(part.hints, [&](const debug::Hint& one) { return one.stage > stage; });
        next = hint == part.hints.end() ? next : std::min(next.value_or(hint->stage), hint->stage);
    }
    const std::array offers{tr("a small grid that fails"), tr("the kind of mistake"), tr("the fix")};
    QStringList sentences;
    if (next) {
        sentences << tr("For %1, add --hints %2.").arg(offers[std::size_t(*next) - 2]).arg(int(*next));
    }
    if (!located) {
        sentences << tr("To find the faulty line, add --locate.");
    }
    if (!sentences.isEmpty()) {
        report.line({});
        report.line(sentences.join(u' '));
    }
}

Status statusOf(debug::Verdict verdict) {
    return verdict == debug::Verdict::Agrees  ? Status::Done
           : verdict == debug::Verdict::Fails ? Status::Differs
                                              : Status::Undecided;
}

} // namespace

Report verdictReport(const debug::DebugResult& result, debug::Stage stage, const debug::DebugJob& job) {
    const bool reached = result.verdict != debug::Verdict::Unreached;
    Report report;
    report.status = statusOf(result.verdict);
    report.add("kind", result.kind ? Json(name(*result.kind)) : Json());
    report.add("input", result.input.isEmpty() ? Json() : Json(result.input));
    report.add("verdict", name(result.verdict));
    report.line(result.summary);
    for (const debug::Part part : debug::bothParts) {
        const debug::PartResult& found = result.parts[part];
        report.add("part" + std::to_string(int(part)), jsonOfPart(found));
        if (found.failure) {
            showHints(report, found,
                      part == debug::Part::Two ? result.parts[debug::Part::One] : debug::PartResult(), stage);
        } else if (reached && std::string_view(name(found.verdict)) != name(result.verdict)) {
            // The summary has spoken of the parts that share its verdict.
            report.line(debug::sentenceOnPart(result, part));
        }
    }
    if (!result.advice.isEmpty()) {
        report.add("advice", result.advice);
        report.line(result.advice);
    }
    if (!reached) {
        report.add("printed", result.printed);
        if (!result.printed.isEmpty()) {
            report.line(tr("Its output ends:"));
            report.line(lastLines(result.printed));
        }
    }
    report.add("remarks", Json::array(result.remarks));
    for (const QString& remark : result.remarks) {
        report.line(tr("Remark: %1").arg(remark));
    }
    if (result.verdict == debug::Verdict::Fails) {
        showFurtherHelp(report, result, stage, job.locate.has_value());
    }
    if (job.reveal && result.own) {
        const auto [one, two] = debug::trueAnswers(*result.own).both;
        report.add("answers", Json::object({{"part1", one}, {"part2", two}}));
        report.line(debug::ownAnswersInWords(*result.own));
    }
    report.add("summary", result.summary);
    report.add("runs", result.runs);
    return report;
}

Report tableReport(std::span<const debug::SolverRow> rows, const debug::DebugJob& job) {
    Report report;
    std::vector<QStringList> table{debug::tableHeadings(job.locate.has_value())};
    report.add("solvers", Json::array(rows, [&](const debug::SolverRow& row) {
                   Report one{.text = {},
                              .members = {{"verdict", "error"}, {"error", row.error}},
                              .status = Status::Undecided};
                   one = row.result ? verdictReport(*row.result, debug::Stage::Symptom, job) : one;
                   one.members.insert(one.members.begin(), {"path", row.path});
                   report.status = report.status == Status::Differs || one.status == Status::Done
                                       ? report.status
                                       : one.status;
                   table.push_back(debug::tableCells(row, job.locate.has_value()));
                   return Json::object(one.members);
               }));
    for (qsizetype column = 0; column < table.front().size(); ++column) {
        const auto widthOf = [&](const QStringList& cells) { return cells[column].size(); };
        const qsizetype width = widthOf(std::ranges::max(table, {}, widthOf));
        std::ranges::for_each(
            table, [&](QStringList& cells) { cells[column] = cells[column].leftJustified(width); });
    }
    for (const QStringList& cells : table) {
        report.line(cells.join("  ").trimmed());
    }
    return report;
}

} // namespace glowgrid::cli
