// The key under which a solver files a beam may lack its heading, or run two coordinates together.

#include "debugger/locate/edit.h"
#include "debugger/locate/words.h"

#include <set>

namespace glowgrid::debug::locate {
namespace {

class KeyEditor {
public:
    explicit KeyEditor(const Source& source) : source_(source) {}

    std::vector<Edit> all() && {
        for (at_ = 0; at_ < source_.size(); ++at_) {
            if (source_.mayHaveRun(source_[at_].statement)) {
                separate();
                widenEachUse();
                widenWhereItIsMade();
            }
        }
        return std::move(edits_);
    }

private:
    QString lineOf(int token) const { return source_.textOf(source_.head(source_[token].statement)); }
    void add(double weight, std::vector<Replacement> changes) {
        edits_.push_back({EditKind::Key, weight, at_, std::move(changes)});
    }

    void separate() {
        const Token& token = source_[at_];
        if (source_.is(at_, "+") && fits(R"(\bstr\(|itoa|to_?s|string\(|"")", lineOf(at_))) {
            add(0.4, {{token.end(), 0, R"( "," +)"}});
        }
        if (source_.is(at_, R"('' "")") && (source_.is(at_ - 2, "join") || source_.is(at_ + 2, "join"))) {
            add(1, {{token.at + 1, 0, ","}});
        }
        for (const char* joined : {"}{", "}${", "}#{", "%d%"}) {
            if (const int gap = int(token.text.indexOf(joined));
                gap >= 0 && token.kind == TokenKind::String) {
                add(2, {{token.at + gap + (joined[0] == '%' ? 2 : 1), 0, ","}});
            }
        }
    }

    /// Those that the function names: `dir`, `beam.heading`, `dx, dy`.
    std::set<QString> headings() const {
        const Span scope = source_.scopeOf(at_);
        std::set<QString> found;
        for (int i = scope.first; i < scope.end; ++i) {
            const QString name = source_.textOf({i, source_.endOfOperand(i)});
            if (source_.startsOperand(i) && !source_.is(i + 1, "( [") &&
                fits(R"(^(\w+\.)?(d|v|h|\w*(dir|head|facing|vel)\w*)$)", name)) {
                found.insert(name);
            } else if (source_.is(i, "dx dr di vx")) {
                const QString& first = source_[i].text;
                found.insert(first + ", " + first[0] +
                             (first[1] == u'x'   ? u'y'
                              : first[1] == u'r' ? u'c'
                                                 : u'j'));
            }
        }
        return found;
    }

    /// In each `(x, y)` on the lines of a function that name one collection.
    void widenEachUse() {
        if (!source_.startsOperand(at_) || !source_.is(at_ + 1, ".") ||
            !source_.is(at_ + 2, "add insert append push Add") || source_.itemsIn(at_ + 3).size() != 1) {
            return;
        }
        const Span key = source_.itemsIn(at_ + 3).front();
        const Span scope = source_.scopeOf(at_);
        const QString text = source_.textOf(key);
        const QString& collection = source_[at_].text;
        const bool isTuple = source_.is(key.first, "( [ {");
        for (const QString& heading : headings()) {
            const QString wider = isTuple ? text.chopped(1) + ", " + heading + text.back()
                                          : u'(' + text + ", " + heading + u')';
            std::vector<Replacement> changes;
            for (int i = scope.first; i < scope.end; ++i) {
                const Span use{i, i + key.end - key.first};
                if (source_.textOf(use) == text && lineOf(i).contains(collection)) {
                    changes.push_back(source_.over(use, wider));
                } else if (source_.textOf({i, i + 4}) == "len(" + collection + u')') {
                    changes.push_back(source_.over(
                        {i + 2, i + 3},
                        QString("{key[%1] for key in %2}").arg(isTuple ? ":2" : "0", collection)));
                }
            }
            add(0.5, std::move(changes));
        }
    }

    /// `key = [y, x].join()`, or a format string with the two.
    void widenWhereItIsMade() {
        const Token& token = source_[at_];
        const bool isFormat =
            token.kind == TokenKind::String && token.text.count(u'{') == 2 && !token.text.contains("{}");
        const std::vector<Span> items = source_.is(at_, "( [") ? source_.itemsIn(at_) : std::vector<Span>();
        const bool isPair =
            items.size() == 2 && !source_.startsOperand(at_ - 1) &&
            std::ranges::all_of(items, [&](Span item) { return isCoordinate(source_.textOf(item)); });
        if ((!isFormat && !isPair) || !source_.is(at_ - 1, "= := return")) {
            return;
        }
        for (const QString& heading : headings()) {
            const QString open = token.text.contains("${") ? ",${" : token.text.contains("#{") ? ",#{" : ",{";
            add(0.4, {isPair ? Replacement{source_[token.partner].at, 0, ", " + heading}
                             : Replacement{token.end() - 1, 0,
                                           open + QString(heading).replace(", ", u'}' + open) + u'}'}});
        }
    }

    const Source& source_;
    std::vector<Edit> edits_;
    int at_ = 0;
};

} // namespace

std::vector<Edit> keyEdits(const Source& source) {
    return KeyEditor(source).all();
}

} // namespace glowgrid::debug::locate
