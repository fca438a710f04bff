#include "puzzles/octopus/output.h"

#include "glowgrid/octopus/solve.h"
#include "services/compare/output_lines.h"

#include <QRegularExpression>

namespace glowgrid::debug {
namespace {

std::optional<octopus::Step> stepOfTitle(const QString& line) {
    static const QRegularExpression title(
        R"((?|(before\s+)?\bstep\W{0,3}(\d{1,13})\b|()\b(\d{1,13})\s+steps?\b|before any steps?|\binitial))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = title.match(line);
    const octopus::Step step = match.capturedView(2).toULongLong();
    const bool before = match.capturedLength(1) > 0 && step > 0;
    return match.hasMatch() ? std::optional(before ? step - 1 : step) : std::nullopt;
}

/// Empty if it is no row. Listed levels may have several digits.
std::vector<std::uint8_t> levelsOfRow(const QString& line) {
    static const QRegularExpression row(R"(^[\d\s,;\[\]'"]*$)");
    static const QRegularExpression separators(R"(\D+)");
    std::vector<std::uint8_t> levels;
    const QStringList words = line.contains(row) ? line.split(separators, Qt::SkipEmptyParts) : QStringList();
    if (words.size() == 1) {
        std::ranges::transform(words.front(), std::back_inserter(levels),
                               [](QChar c) { return std::uint8_t(c.digitValue()); });
    } else {
        std::ranges::transform(words, std::back_inserter(levels), [](const QString& word) {
            return std::uint8_t(std::min(word.toDouble(), 255.0));
        });
    }
    return levels;
}

} // namespace

std::vector<PrintedStep> readOctopusOutput(const io::Text& text, Size size, const Control& control) {
    std::vector<PrintedStep> steps;
    // A title with no grid under it, such as "Flashes after 100 steps: 1656", is only a remark.
    std::optional<octopus::Step> title;
    const char* start = nullptr;
    int rows = 0;
    const auto requireWholeGrid = [&] {
        if (rows > 0) {
            throw text.errorAt(start, tr("expected %1 rows for step %2, like the grid, but found %3.")
                                          .arg(size.height)
                                          .arg(*title)
                                          .arg(rows));
        }
    };
    forEachOutputLine(text, control, [&](const QString& line, const char* at) {
        const std::vector<std::uint8_t> levels = levelsOfRow(line);
        if (levels.empty()) {
            if (const auto step = stepOfTitle(line)) {
                requireWholeGrid();
                title = step;
            }
            return;
        }
        // So is a number under it, unless it is nearly as long as a row.
        if (!title || (rows == 0 && 3 * std::ssize(levels) <= 2 * size.width)) {
            return;
        }
        if (std::ssize(levels) != size.width) {
            throw text.errorAt(
                at, tr("expected %1 levels in this row of step %2, like the grid, but found %3. A level "
                       "above 9 that was not reset takes two digits.")
                        .arg(size.width)
                        .arg(*title)
                        .arg(levels.size()));
        }
        if (rows == 0) {
            start = at;
            steps.push_back({*title, Plane<std::uint8_t>(size)});
        }
        std::ranges::copy(levels, steps.back().levels.row(rows).begin());
        if (++rows == size.height) {
            rows = 0;
            title.reset();
        }
    });
    requireWholeGrid();
    std::ranges::stable_sort(steps, {}, &PrintedStep::step);
    if (steps.empty()) {
        throw io::Error(tr("The output has no %1 grid of levels under a title such as \"After step 1:\".")
                            .arg(spelled(size)));
    }
    if (steps.back().step > octopus::maxStep) {
        throw io::Error(tr("The output has a step beyond %1, which is the limit.").arg(octopus::maxStep));
    }
    return steps;
}

} // namespace glowgrid::debug
