#include "debugger/locate/halt.h"

#include "debugger/runner/endings.h"

#include <QRegularExpression>

namespace glowgrid::debug::locate {
namespace {

std::optional<Place> placeOfStatement(std::span<const Source> sources, int file, int index) {
    if (file >= std::ssize(sources) || index >= std::ssize(sources[std::size_t(file)].statements)) {
        return std::nullopt;
    }
    const Source& source = sources[std::size_t(file)];
    return Place{file, source[source.statement(index).first].line};
}

/// The loop that was begun no more often in a longer run, while its body ran on.
std::optional<Halt> endlessLoop(std::span<const Source> sources, Counts sooner, const Counts& later) {
    // Of two such loops the outer can be begun many times, and its count still stay under the next power of
    // two.
    std::optional<Halt> found;
    double mostRounds = 0;
    for (const auto& [statement, count] : later) {
        const auto [file, index] = statement;
        const std::optional<Place> place = placeOfStatement(sources, file, index);
        if (!place || count != sooner[statement] || !sources[std::size_t(file)].isLoop(index)) {
            continue;
        }
        const Source& source = sources[std::size_t(file)];
        const std::vector<int>& children = source.statement(index).children;
        const int function = source[source.scopeOf(source.statement(index).first).first].statement;
        for (const int child : children) {
            const auto body = later.find({file, child});
            if (body != later.end() && body->second > sooner[body->first] &&
                double(body->second) / double(count) > mostRounds) {
                mostRounds = double(body->second) / double(count);
                found = {*place,
                         HaltKind::Loop,
                         {},
                         placeOfStatement(sources, file, children.front()),
                         source.statement(function).end > source.statement(index).first &&
                                 source.callsItself(function)
                             ? placeOfStatement(sources, file, source.statement(function).children.front())
                             : std::nullopt};
            }
        }
    }
    return found;
}

/// The start of a function that called itself more often in a longer run, while no other code did.
std::optional<Place> endlessRecursion(std::span<const Source> sources, Counts sooner, const Counts& later) {
    for (const auto& [statement, count] : later) {
        const auto [file, index] = statement;
        const std::optional<Place> place = placeOfStatement(sources, file, index);
        if (!place || count <= sooner[statement]) {
            continue;
        }
        const Source& source = sources[std::size_t(file)];
        const int function = source.statement(index).parent;
        if (function < 0 || !source.callsItself(function)) {
            continue;
        }
        const Statement& whole = source.statement(function);
        const QString& name = source.nameOfFunction(function);
        const auto callsAgain = [&, file = file](const Token& token) {
            const std::pair caller(file, token.statement);
            return token.text == name &&
                   (token.at < source[whole.first].at || token.at > source[whole.end - 1].at) &&
                   later.contains(caller) && later.at(caller) > sooner[caller];
        };
        if (std::ranges::none_of(source.tokens, callsAgain)) {
            return place;
        }
    }
    return std::nullopt;
}

QString valuesAt(const Source& source, int line, const QString& printed) {
    static const QRegularExpression value(
        R"(glowgrid-value (\w+) (-?\d{1,9}|'.{1,6}'|\([^<\n]{1,30}\))\r?\n)");
    QStringList values;
    for (const QRegularExpressionMatch& match : value.globalMatch(printed)) {
        if (std::ranges::any_of(source.tokens, [&](const Token& token) {
                return token.line == line && token.text == match.captured(1);
            })) {
            values << match.captured(1) + " = " + match.captured(2);
        }
    }
    return values.mid(0, 6).join(", ");
}

} // namespace

std::optional<Halt> findHalt(const Experiments& experiments, std::span<const Source> sources,
                             const FileContents& base, const FileContents& probed, const Sample& sample) {
    const auto runFor = [&](int limits) {
        return probed.empty() ? Observation() : experiments.run(experiments.tryOn(sample, limits), probed);
    };
    if (sample.run.ranAway()) {
        // A search's own limits are too short to tell a hang from a slow run.
        constexpr Duration enough{2000};
        if (!experiments.failing().hangs &&
            !experiments.run({&sample.grid, enough + 10 * sample.usual}, base).ranAway()) {
            return std::nullopt;
        }
        const Counts sooner = countsIn(runFor(1));
        const Observation longer = runFor(4);
        const Counts later = longer.ranAway() ? countsIn(longer) : Counts();
        if (std::optional<Halt> loop = endlessLoop(sources, sooner, later)) {
            return loop;
        }
        const std::optional<Place> function = endlessRecursion(sources, sooner, later);
        return function ? std::optional(Halt{*function, HaltKind::Recursion}) : std::nullopt;
    }
    // The innermost line is then only where the room happened to run out.
    if (const std::optional<Place> call = commonestPlace(sample.run.standardError, sources);
        call && overflowed(sample.run)) {
        const Source& source = sources[std::size_t(call->file)];
        const auto token = std::ranges::find(source.tokens, call->line, &Token::line) - source.tokens.begin();
        const int function = source.scopeOf(int(token)).first;
        return Halt{.place = *call,
                    .kind = HaltKind::Overflow,
                    .call = source.isDefinition(source[function].statement)
                                ? std::optional(Place{call->file, source[function].line})
                                : std::nullopt};
    }
    static const QRegularExpression lastStatement(R"(glowgrid-last (\d+) (\d+))");
    const QString printed = QString::fromUtf8(runFor(10).standardError);
    std::optional<Place> place = innermostPlace(sample.run.standardError, sources);
    if (const QRegularExpressionMatch last = lastStatement.match(printed); !place && last.hasMatch()) {
        place = placeOfStatement(sources, last.captured(1).toInt(), last.captured(2).toInt());
    }
    return place ? std::optional(Halt{*place, HaltKind::Crash,
                                      valuesAt(sources[std::size_t(place->file)], place->line, printed)})
                 : std::nullopt;
}

} // namespace glowgrid::debug::locate
