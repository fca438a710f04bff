#include "debugger/locate/edit.h"

#include <QRegularExpression>

namespace glowgrid::debug::locate {
namespace {

class StatementEditor {
public:
    explicit StatementEditor(const Source& source) : source_(source) {}

    std::vector<Edit> all() && {
        for (index_ = 0; index_ < int(source_.statements.size()); ++index_) {
            const Statement& statement = source_.statement(index_);
            if (!source_.mayHaveRun(index_) || source_.isDefinition(index_) ||
                (!source_[statement.end].firstOnLine && statement.end < source_.size()) ||
                source_.is(statement.first, "import from use using package @ # global") ||
                source_[statement.first].kind == TokenKind::String) {
                continue;
            }
            remove();
            if (statement.runs) {
                move();
                repeat();
                guard();
                skipRepeats();
                skipRepeatedCalls();
            }
        }
        return std::move(edits_);
    }

private:
    const Statement& current() const { return source_.statement(index_); }

    /// `text` has the current statement's indent, but for its first line.
    Replacement inserted(const QString& text, int beside, bool before) const {
        const QString indent = source_.indentOf(source_.statement(beside).first);
        const int at = before ? source_.linesOf(beside).at : source_.linesOf(beside).end();
        const QString gap = at > 0 && source_.text[at - 1] != u'\n' ? source_.lineEnd() : "";
        return {at, 0,
                gap + indent +
                    QString(text).replace(u'\n' + source_.indentOf(current().first), u'\n' + indent) +
                    source_.lineEnd()};
    }

    Replacement removal() const {
        const Replacement lines = source_.linesOf(index_);
        const bool isAlone =
            source_.is(current().first - 1, ":") && source_.syntax->blocks == Blocks::Indented &&
            source_.indentOf(current().end).size() < source_.indentOf(current().first).size();
        return {lines.at, lines.length,
                isAlone ? source_.indentOf(current().first) + "pass" + source_.lineEnd() : ""};
    }

    void remove() {
        const bool isInFunction = current().parent >= 0 && source_.isDefinition(current().parent);
        const bool givesResult =
            isInFunction && (source_.is(current().first, "return") ||
                             source_.statement(current().parent).children.back() == index_);
        if (!source_.isDeclaration(index_) && (current().runs || source_.is(current().end - 1, ",")) &&
            !givesResult) {
            const double weight = source_.is(current().first, "if break continue return") ? 0.5
                                  : source_.isLoop(index_)                                ? 0.05
                                                                                          : 0.2;
            edits_.push_back({.kind = EditKind::Presence,
                              .weight = weight,
                              .token = current().first,
                              .changes = {removal()},
                              .removesExit = source_.is(current().first, "if") && jumps(current())});
        }
    }

    bool sharesName(const Statement& other) const {
        for (int i = current().first; i < current().end; ++i) {
            if (source_[i].kind == TokenKind::Name && mentions(other, source_[i].text)) {
                return true;
            }
        }
        return false;
    }

    bool mentions(Span span, const QString& name) const {
        return std::any_of(source_.tokens.begin() + span.first, source_.tokens.begin() + span.end,
                           [&](const Token& token) { return token.text == name; });
    }

    bool jumps(const Statement& statement) const {
        return mentions(statement, "break") || mentions(statement, "continue") ||
               mentions(statement, "return");
    }

    void moveTo(int beside, bool before, double weight, bool copies = false) {
        // What follows a jump never runs, and a compiler may object far from there.
        const bool followsJump =
            source_.is(before ? current().first : source_.statement(beside).first, "return break continue");
        if (source_.statement(beside).runs && !followsJump) {
            edits_.push_back({EditKind::Move,
                              weight,
                              current().first,
                              {inserted(source_.textOf(current()), beside, before)}});
            if (!copies) {
                edits_.back().changes.insert(edits_.back().changes.begin(), removal());
            }
        }
    }

    void move() {
        if (source_[current().end - 1].line - source_[current().first].line > 12) {
            return;
        }
        std::vector<int> row = source_.siblings(index_);
        std::erase_if(row, [&](int other) { return source_.isDefinition(other); });
        const auto own = std::ranges::find(row, index_) - row.begin();
        for (auto other = std::max<qsizetype>(0, own - 4);
             other < std::min<qsizetype>(std::ssize(row), own + 5); ++other) {
            const int beside = row[std::size_t(other)];
            const Statement& passed = source_.statement(beside);
            const double distance = double(std::abs(other - own));
            // Passing a statement that has nothing to do with it changes nothing.
            if (other == own || !(sharesName(passed) || jumps(passed) || jumps(current()))) {
                continue;
            }
            if (other < own || !source_.isDeclaration(index_)) {
                moveTo(beside, other < own, (jumps(passed) || jumps(current()) ? 0.4 : 0.15) / distance);
            }
            if (!passed.children.empty() && distance <= 2) {
                moveTo(other < own ? passed.children.back() : passed.children.front(), other > own,
                       0.2 / distance);
            }
        }
        const int parent = current().parent;
        if (parent >= 0 && !source_.isDefinition(parent) && row.size() > 1) {
            moveTo(parent, true, own == 0 ? 0.2 : 0.04);
            if (!source_.isDeclaration(index_)) {
                moveTo(parent, false, own + 1 == std::ssize(row) ? 0.3 : 0.05);
            }
        }
        // What is done in one case may be missing in another, or for the first round of a loop.
        static const QRegularExpression mark(R"(add|insert|[Tt]rue|[Ff]alse|#| = 1\b)");
        const bool marks = source_.textOf(current()).contains(mark);
        const bool isSimple =
            current().children.empty() && !source_.isDeclaration(index_) && !jumps(current());
        for (int outer = parent; isSimple && outer >= 0 && !source_.isDefinition(outer);
             outer = source_.statement(outer).parent) {
            moveTo(outer, true, marks ? 0.3 : 0.03, true);
            moveTo(outer, false, marks && !source_.isLoop(outer) ? 0.3 : 0.02, true);
        }
    }

    /// What sets state up is done again further on: before part 2, or for each entry.
    void repeat() {
        const Span head = source_.head(index_);
        const int assignment = source_.find(head, "= :=");
        const int name = assignment == head.end ? head.first
                         : source_.isDeclaration(index_) && source_.has({head.first, assignment}, ":")
                             ? source_.find(head, ":") - 1
                             : assignment - 1;
        const int depth = current().parent < 0 ? 0 : source_.isDefinition(current().parent) ? 1 : 2;
        if (depth > 1 || source_.is(name - 1, ", .") ||
            source_.textOf(head).contains("print", Qt::CaseInsensitive) ||
            source_[name].kind != TokenKind::Name || (assignment == head.end && !source_.is(name + 1, "("))) {
            return;
        }
        QStringList resets{source_.textOf(current())};
        std::vector<Replacement> allowance;
        const bool isScalar = source_[assignment + 1].kind == TokenKind::Number ||
                              source_.is(assignment + 1, "len int false False");
        if (assignment < head.end) {
            resets =
                QStringList{source_[name].text + " = " + source_.textOf({assignment + 1, current().end}),
                            source_[name].text + (source_.syntax->semicolons ? ".clear();" : ".clear()")};
            if (source_.is(head.first, "const") && !source_.syntax->semicolons) {
                allowance.push_back({source_[head.first].at, 5, "let"});
            }
        }
        for (int other = index_ + 2; other < int(source_.statements.size()); ++other) {
            const Statement& place = source_.statement(other);
            const double weight =
                place.first < source_.scopeOf(name).end ? chanceOfReset(other, source_[name].text) : 0;
            for (int i = 0; i < (isScalar ? 1 : resets.size()) && weight > 0; ++i) {
                edits_.push_back({EditKind::Reset, weight / (isScalar ? 4 : 1 + i), place.first, allowance});
                edits_.back().changes.push_back(inserted(resets[i], other, true));
            }
        }
    }

    double chanceOfReset(int index, const QString& name) const {
        const Statement& place = source_.statement(index);
        if (!place.runs || place.first < current().end || !source_.mayHaveRun(index) ||
            source_.isDefinition(index)) {
            return 0;
        }
        const bool opensBody = place.parent >= 0 &&
                               source_.statement(place.parent).children.front() == index &&
                               (source_.isLoop(place.parent) || source_.isDefinition(place.parent));
        const bool isUsed = mentions(opensBody ? source_.statement(place.parent) : place, name);
        const bool works = source_.isLoop(index) || source_.has(source_.head(index), "(");
        return source_.loopsAround(index) > (opensBody ? 2 : 0) || !(opensBody || works) ? 0
               : isUsed                                                                  ? 0.25
                                                                                         : 0.05;
    }

    /// A loop that takes beams from a list passes over those that it has had before.
    void skipRepeats() {
        static const QRegularExpression takesOne(
            R"(^(?|for\s*\(?(?:const |let |_, )?(.+?) (?:in|of|:= range) |(?:while let Some|(?:let|const|var) (?:mut )?)?([^=]+?)\s*:?=\s*[\w.]+?(?:\.(?:pop|shift|remove|get)|\[0\])))");
        const QString key = takesOne.match(source_.textOf(source_.head(index_))).captured(1);
        int loop = source_.is(current().first, "while") ? index_ : current().parent;
        while (loop >= 0 && !source_.isLoop(loop)) {
            loop = source_.statement(loop).parent;
        }
        if (key.isEmpty() || loop < 0 || *source_.syntax->newSet == 0) {
            return;
        }
        const bool opensLoop = !current().children.empty();
        // Go shortens the list in the next statement.
        const int last =
            source_.is(current().end - 1, "]") && !opensLoop ? source_[current().end].statement : index_;
        // Python hashes no list, and an object by its address.
        const bool isOpaque = source_.path.endsWith(".py") && !key.contains(u',');
        for (const QString& value :
             isOpaque ? QStringList{key, "str(" + key + ")", "str(vars(" + key + "))"} : QStringList{key}) {
            edits_.push_back(
                {EditKind::Key,
                 source_.is(current().first, "for") ? 0.2 : 0.5,
                 current().first,
                 {inserted(source_.syntax->newSet, loop, true),
                  inserted(skipping(value), opensLoop ? current().children.front() : std::max(last, index_),
                           opensLoop)}});
        }
    }

    QString skipping(const QString& key) const {
        return QString(source_.syntax->skipIfInSet)
            .arg(key)
            .replace(u'\n', source_.lineEnd() + source_.indentOf(current().first));
    }

    /// So does a function that calls itself. Its key is those of its arguments that are no collection.
    void skipRepeatedCalls() {
        static const QRegularExpression collection(
            "self|grid|map|board|data|input|matrix|lines|seen|visit|energ|layout|tiles|maze|contraption",
            QRegularExpression::CaseInsensitiveOption);
        const int function = current().parent;
        if (function < 0 || source_.statement(function).children.front() != index_ ||
            !source_.callsItself(function) || *source_.syntax->newSet == 0 ||
            source_.syntax->blocks == Blocks::BracesInFunctions) {
            return;
        }
        QStringList names;
        for (const Span item : source_.itemsIn(source_.find(source_.head(function), "("))) {
            names << source_[item.first].text;
        }
        names.removeIf([](const QString& name) { return name.contains(collection); });
        int top = function;
        while (source_.statement(top).parent >= 0) {
            top = source_.statement(top).parent;
        }
        const QString key = source_.path.endsWith(".py") ? "str([%1])" : "[%1]";
        edits_.push_back(
            {EditKind::Key,
             0.5,
             current().first,
             {inserted(source_.syntax->newSet, top, true),
              inserted(skipping(key.arg(names.join(", "))).replace("continue", "return"), index_, true)}});
    }

    /// An octopus that has flashed is raised no further.
    void guard() {
        const int end = source_.endOfOperand(current().first);
        if (current().children.empty() && source_.is(end - 1, "]") && source_.is(end, "+= ++")) {
            const QString guarded =
                QString(source_.syntax->guard)
                    .arg(source_.textOf({current().first, end}) + " != 0", source_.textOf(current()));
            edits_.push_back(
                {EditKind::Presence,
                 0.3,
                 current().first,
                 {{source_[current().first].at, int(source_.textOf(current()).size()), guarded}}});
        }
    }

    const Source& source_;
    std::vector<Edit> edits_;
    int index_ = 0;
};

} // namespace

std::vector<Edit> statementEdits(const Source& source) {
    return StatementEditor(source).all();
}

} // namespace glowgrid::debug::locate
