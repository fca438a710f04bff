#include "debugger/locate/instrument.h"

#include <QRegularExpression>

namespace glowgrid::debug::locate {
namespace {

/// The size of the tables in Instruments.
constexpr std::size_t maxStatements = 100'000;

QString filledIn(const char* code, int file, int number = 0) {
    return QString(code).replace("@F", QString::number(file)).replace("@N", QString::number(number));
}

/// The characters of a statement's block that must be copied for a change from `from` to `to`, if that block
/// will do.
std::optional<std::pair<int, int>> stretchToCopy(const Source& source, int index, int from, int to) {
    const std::vector<int> row = source.siblings(index);
    const auto first =
        std::find_if(row.rbegin(), row.rend(), [&](int other) { return source.linesOf(other).at <= from; });
    if (first == row.rend()) {
        return std::nullopt;
    }
    // Either one statement or all the rest, so that no two stretches overlap in part. What is declared in a
    // copy is known only there.
    const bool isAlone = to <= source.linesOf(*first).end() && !source.isDeclaration(*first);
    const int last = isAlone ? *first : row.back();
    const bool fits = to <= source.linesOf(last).end() && source[source.statement(last).end].firstOnLine &&
                      std::ranges::all_of(row, [&](int other) {
                          return other < *first || other > last || source.statement(other).count;
                      });
    return fits ? std::optional(std::pair(source.linesOf(*first).at, source.linesOf(last).end()))
                : std::nullopt;
}

/// Go and C take a label only once in a function.
QString withOwnLabels(QString code, int number) {
    static const QRegularExpression label(R"(^\s*(?!default\b)(\w+):\s*(?:for|while|do)\b)",
                                          QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : label.globalMatch(QString(code))) {
        code.replace(QRegularExpression("\\b" + match.captured(1) + "\\b"),
                     match.captured(1) + QString::number(number));
    }
    return code;
}

} // namespace

std::vector<Addition> probesFor(std::span<const Source> sources) {
    std::vector<Addition> probes;
    for (int file = 0; file < std::ssize(sources); ++file) {
        const Source& source = sources[std::size_t(file)];
        const char* probe = source.syntax->instruments.probe;
        const int start = source.startOfCode();
        for (int index = 0; *probe != 0 && index < int(std::min(source.statements.size(), maxStatements));
             ++index) {
            const Statement& statement = source.statement(index);
            const int at = source[statement.first].at;
            const bool isConstructorCall =
                source.is(statement.first, "super this") && source.is(statement.first + 1, "(");
            if (statement.runs && at >= start && !source.isDefinition(index) && !isConstructorCall &&
                !source.is(statement.first, "@ import export") && !source.is(statement.end - 1, ",")) {
                probes.push_back({index, file, at, at,
                                  filledIn(probe, file, index) + u'\n' + source.indentOf(statement.first)});
            }
        }
    }
    return probes;
}

std::optional<Addition> switchFor(const Source& source, int file, const Edit& edit, int number) {
    const char* condition = source.syntax->instruments.condition;
    const int from = std::ranges::min(edit.changes, {}, &Replacement::at).at;
    const int to = std::ranges::max(edit.changes, {}, &Replacement::end).end();
    for (int index = source[edit.token].statement; *condition != 0 && index >= 0;
         index = source.statement(index).parent) {
        if (const auto stretch = stretchToCopy(source, index, from, to)) {
            const auto [at, end] = *stretch;
            std::vector<Replacement> changes = edit.changes;
            std::ranges::for_each(changes, [at = at](Replacement& change) { change.at -= at; });
            return Addition{number, file, at, end,
                            "if " + filledIn(condition, file, number) + " {\n" +
                                withOwnLabels(replaced(source.text.mid(at, end - at), changes), number) +
                                "} else\n"};
        }
    }
    return std::nullopt;
}

Instrumented::Instrumented(std::span<const Source> sources, std::vector<Addition> additions)
    : sources_(sources), additions_(std::move(additions)) {
    const auto stretchOf = [](const Addition& addition) {
        return std::tuple(addition.file, addition.at, -addition.end);
    };
    std::ranges::stable_sort(additions_, {}, stretchOf);
    for (auto next = additions_.begin(); next != additions_.end();) {
        const int file = next->file;
        const Source& source = sources[std::size_t(file)];
        const Instruments& instruments = source.syntax->instruments;
        QString text = source.text.left(source.startOfCode()) + filledIn(instruments.before, file);
        int copied = source.startOfCode();
        // The ends of the stretches whose `else {` is open.
        std::vector<int> open;
        const auto copyUpTo = [&](int at) {
            for (; !open.empty() && open.back() <= at; open.pop_back()) {
                text += source.text.mid(copied, open.back() - copied) + "}\n";
                copied = open.back();
            }
            text += source.text.mid(copied, at - copied);
            copied = at;
        };
        for (; next != additions_.end() && next->file == file; ++next) {
            copyUpTo(next->at);
            places_.push_back({file, int(text.count(u'\n')) + 1});
            text += next->text;
            if (next->end > next->at &&
                (next + 1 == additions_.end() || stretchOf(next[1]) != stretchOf(*next))) {
                text += "{\n";
                open.push_back(next->end);
            }
        }
        copyUpTo(int(source.text.size()));
        files_[source.path] = (text + filledIn(instruments.after, file)).toLatin1();
    }
}

std::vector<Addition> Instrumented::blameless(const QByteArray& output) const {
    const std::vector<Place> errors = placesNamed(output, sources_);
    std::vector<Addition> kept;
    for (std::size_t i = 0; i < additions_.size(); ++i) {
        // A misplaced probe is often reported on the line after it.
        const Place end{places_[i].file, places_[i].line + std::max(2, int(additions_[i].text.count(u'\n')))};
        if (std::ranges::none_of(errors, [&](Place error) { return error >= places_[i] && error < end; })) {
            kept.push_back(additions_[i]);
        }
    }
    return kept;
}

Counts countsIn(const Observation& probed) {
    static const QRegularExpression mark(R"(glowgrid-ran (\d+) (\d+) (\d+))");
    Counts counts;
    for (const QRegularExpressionMatch& match : mark.globalMatch(QString::fromLatin1(probed.standardError))) {
        qint64& count = counts[{match.captured(1).toInt(), match.captured(2).toInt()}];
        count = std::max(count, match.captured(3).toLongLong());
    }
    return counts;
}

} // namespace glowgrid::debug::locate
