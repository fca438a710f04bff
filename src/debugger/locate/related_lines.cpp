#include "debugger/locate/related_lines.h"

#include "debugger/locate/words.h"
#include "services/puzzle/debug_words.h"

#include <QSet>

namespace glowgrid::debug::locate {
namespace {

/// The next line, if any, that uses the variable which the edited statement sets.
std::vector<int> firstUseAfter(const Source& source, const Edit& edit) {
    const Span head = source.head(source[edit.token].statement);
    const int assignment = source.find(head, "= :=");
    const int end = assignment < head.end ? source.scopeOf(head.first).end : 0;
    for (int i = head.end; i < end; ++i) {
        if (source[i].text == source[assignment - 1].text && source.mayHaveRun(source[i].statement)) {
            return {source[i].line};
        }
    }
    return {};
}

/// The lines that add to a collection, if the edit takes out a test of it.
std::vector<int> marksOfRemovedTest(const Source& source, const Edit& edit) {
    QSet<QString> records;
    for (const Token& token : source.tokens) {
        const auto removesIt = [&](const Replacement& change) {
            return change.text.isEmpty() && change.at <= token.at && token.at < change.end() &&
                   testsForRepeats(source.text.mid(change.at, change.length));
        };
        if (token.kind == TokenKind::Name && std::ranges::any_of(edit.changes, removesIt)) {
            records << token.text;
        }
    }
    std::vector<int> lines;
    for (int i = 0; i < source.size(); ++i) {
        const int end = source.endOfOperand(i);
        const bool marks = (source.is(i + 1, ".") && source.is(i + 2, "add insert append push put set")) ||
                           (source.is(i + 1, "[") && source.is(end, "= |= +="));
        if (marks && records.contains(source[i].text) && source.mayHaveRun(source[i].statement)) {
            lines.push_back(source[i].line);
        }
    }
    return lines;
}

} // namespace

std::vector<RelatedLine> relatedLines(const Source& source, const Edit& edit) {
    std::vector<RelatedLine> lines;
    const auto add = [&](const std::vector<int>& numbers, const QString& why) {
        for (const int number : numbers) {
            lines.push_back({number, tr("This is only a lead: %1.").arg(why)});
        }
    };
    if (edit.purpose == Purpose::StartsOutside) {
        add(firstUseAfter(source, edit), tr("the start of the first beam is used there"));
    }
    if (edit.repeated) {
        add({source[*edit.repeated].line}, tr("it helps to do at another time too what is done there"));
    }
    add(marksOfRemovedTest(source, edit), tr("it helps to take out a test of what is recorded there"));
    return lines;
}

} // namespace glowgrid::debug::locate
