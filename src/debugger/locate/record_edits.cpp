// A solver that never ends, stops beams too soon or lets an octopus flash twice needs a record of what it has
// dealt with.

#include "debugger/locate/edit.h"
#include "debugger/locate/words.h"

#include <QRegularExpression>

namespace glowgrid::debug::locate {
namespace {

class RecordEditor {
public:
    RecordEditor(const Source& source, Kind kind)
        : source_(source), kind_(kind), set_(source.syntax->visited), suspectExits_(findSuspectExits()) {}

    std::vector<Edit> all() && {
        for (int index = 0; index < int(source_.statements.size()); ++index) {
            if (!source_.mayHaveRun(index)) {
                continue;
            }
            if (source_.statement(index).children.empty()) {
                testBeforeMarking(index);
            } else if (*set_.create != 0) {
                source_.isDefinition(index) ? addToRecursion(index) : addToLoop(index);
            }
        }
        return std::move(edits_);
    }

private:
    /// The solver keeps a record, and never looks into it.
    void testBeforeMarking(int index) {
        static const QRegularExpression marking(
            R"(^(?:(?<flag>\w[^=]*[.\]][^=]*?) *= *(?:[Tt]rue|1)|(?<set>[\w.@]+)\.(?:add|insert|append)\((?<key>.+)\));?$)");
        const Statement& statement = source_.statement(index);
        const QRegularExpressionMatch match = marking.match(source_.textOf(statement));
        if (!match.hasMatch() || !statement.runs || statement.parent < 0) {
            return;
        }
        const Syntax& syntax = *source_.syntax;
        const QString test =
            match.capturedLength(u"flag") > 0
                ? match.captured(u"flag")
                : QString(syntax.contains).arg(match.captured(u"set"), match.captured(u"key"));
        const QString jump =
            source_.loopsAround(index) > 0 ? set_.skip : earlyReturnIn(source_.scopeOf(statement.first));
        const QString guarded = QString(syntax.guard).arg(test, jump + (syntax.semicolons ? ";" : ""));
        for (const int place : {index, source_.siblings(index).front()}) {
            edits_.push_back({EditKind::Key,
                              0.3,
                              source_.statement(place).first,
                              {source_.inserted(guarded, place, Side::Before)}});
        }
    }

    /// A function's first one is mostly for what lies outside the grid, and gives a result that adds nothing.
    QString earlyReturnIn(Span function) const {
        for (int i = function.first; i < function.end; ++i) {
            if (source_.is(i, "return")) {
                return source_.textOf(
                    {i, source_.find({i, source_.head(source_[i].statement).end}, "; } if unless")});
            }
        }
        return "return";
    }

    /// The names that a statement gives to the next item of a list.
    QStringList taken(int index) const {
        static const QRegularExpression takesOne(
            R"(^(?|for\s*\(?(?:const |let |var |[A-Z][\w<>\[\]]* )?(.+?)(?: in | of | := range | ?: )|[\w.@]+\.each do \|(.+)\||)"
            R"((?:while let Some|(?:let|const|var) |[A-Z][\w<>\[\]]* )?([^=]+?)(?:: [\w<>\[\]]+)?\s*:?=\s*[@\w.]+?(?:\.(?:pop|shift|remove|poll|get|next|front|back|top|at)|\[(?:\w+|len\S+)\])))");
        static const QRegularExpression name(R"(\b(?!(?:mut|ref|_|auto|const|int)\b)[a-z_]\w*)");
        QStringList names;
        for (const QRegularExpressionMatch& match :
             name.globalMatch(takesOne.match(source_.textOf(source_.head(index))).captured(1))) {
            names << match.captured();
        }
        return names;
    }

    /// `beam.x, beam.y, beam.dir`, which leaves out an id or an age. `owners` are the names that it may go
    /// by.
    QStringList fieldsOf(const QString& name, const QStringList& owners) const {
        QStringList fields;
        for (int i = 0; i < source_.size(); ++i) {
            if (owners.contains(source_[i].text) && source_.is(i + 1, ".") &&
                (isBeamState(source_[i + 2].text) || source_.is(i + 2, "first second")) &&
                (!source_.is(i + 3, "(") || source_.is(i + 4, ")"))) {
                fields << name + source_.textOf({i + 1, source_.is(i + 3, "(") ? i + 5 : i + 3});
            }
        }
        fields.removeDuplicates();
        return fields;
    }

    /// The names themselves, or the fields of the only one.
    std::vector<QStringList> keysOf(const QStringList& names) const {
        std::vector keys{names};
        for (const QStringList& owners : {names, names + QStringList{"self", "this"}}) {
            if (const QStringList fields = names.size() == 1 ? fieldsOf(names[0], owners) : QStringList();
                fields.size() >= 2 && fields != keys.back()) {
                keys.push_back(fields);
            }
        }
        return keys;
    }

    /// `at.first, at.second` for `at`, where the source names such members.
    QStringList withMembers(const QStringList& key) const {
        QStringList parts;
        for (const QString& part : key) {
            const QStringList fields = fieldsOf(part, {part.section(u'.', -1)});
            parts += fields.size() >= 2 ? fields : QStringList{part};
        }
        return parts;
    }

    /// What a loop changes as it moves one beam along.
    QStringList movedIn(int loop) const {
        QStringList names;
        for (int i = source_.head(loop).end; i < source_.statement(loop).end; ++i) {
            const int end = source_.endOfOperand(i);
            const Span head = source_.head(source_[i].statement);
            const int assignment = source_.find(head, "= += -= ++ --");
            if (source_[i].kind != TokenKind::Name || source_.is(i - 1, ".") || end > assignment ||
                assignment == head.end || source_[i].bracket != source_[head.first].bracket ||
                source_.isDeclaration(source_[i].statement)) {
                continue;
            }
            if (source_.is(i + 1, ".") && isBeamState(source_[i + 2].text)) {
                names << fieldsOf(source_[i].text, {source_[i].text});
            } else if (isBeamState(source_[i].text)) {
                names << source_[i].text;
            }
        }
        names.removeDuplicates();
        return names;
    }

    /// It counts no rounds, and walks no list.
    bool runsUntilDone(int index) const {
        return source_.isLoop(index) && (source_.has(source_.head(index), "while until loop") ||
                                         !source_.mentions(source_.head(index), "in of range ; : |"));
    }

    /// The outermost such loop from this one outwards. For octopuses it is the first, as the next takes
    /// steps.
    int searchAround(int loop) const {
        int found = loop;
        for (int outer = loop; outer >= 0 && !source_.isDefinition(outer);
             outer = source_.statement(outer).parent) {
            if (runsUntilDone(outer) && (kind_ == Kind::Beam || !runsUntilDone(found))) {
                found = outer;
            }
        }
        return found;
    }

    void addToLoop(int loop) {
        if (!source_.isLoop(loop)) {
            return;
        }
        const std::vector<int>& body = source_.statement(loop).children;
        const int search = searchAround(loop);
        const Replacement created = source_.inserted(set_.create, search, Side::Before);
        const auto isTaker = [&](int index) { return !source_.isLoop(index) && !taken(index).isEmpty(); };
        // A list that is walked once seldom holds the solver.
        const double weight = runsUntilDone(search) ? 0.5 : 0.05;
        const QStringList names = taken(loop);
        if (!names.isEmpty()) {
            add(loop, weight, {created}, keysOf(names), set_.skip, body.front(), Side::Before);
            if (const QString own = ownWayToEndABeam(loop); !own.isEmpty()) {
                add(loop, weight, {created}, keysOf(names), own, body.front(), Side::Before);
            }
        }
        if (auto first = std::ranges::find_if(body, isTaker); first != body.end()) {
            // Some keep a list for each part of a beam, and some shorten the list in a statement of its own.
            QStringList all;
            int last = *first;
            for (; first != body.end() && (isTaker(*first) || shortensList(*first)); ++first) {
                all += shortensList(*first) ? QStringList() : taken(*first);
                last = *first;
            }
            add(loop, weight, {created}, keysOf(all), set_.skip, last, Side::After);
        }
        // What looks like the next item of a list may be the tile under a beam.
        if (const QStringList moved = names.isEmpty() ? movedIn(loop) : QStringList(); moved.size() >= 2) {
            add(loop, std::ranges::none_of(body, isTaker) ? 0.4 : 0.3, {created}, {moved}, "break",
                body.front(), Side::Before);
        }
    }

    /// A beam that stays in its list has to be marked, as one is that leaves the grid: `done = true;
    /// continue`.
    QString ownWayToEndABeam(int loop) const {
        for (const int index : source_.statement(loop).children) {
            const std::vector<int>& body = source_.statement(index).children;
            if (source_.isExit(index) && body.size() == 2 && source_.statement(body[0]).children.empty()) {
                const Statement& mark = source_.statement(body[0]);
                return source_.textOf({mark.first, source_.find(mark, ";")}) + "; " + set_.skip;
            }
        }
        return {};
    }

    bool shortensList(int index) const {
        return fits(R"(^(\w+) = \1\[|^[\w.]+\.(pop|remove|shift)\w*\()", source_.textOf(source_.head(index)));
    }

    /// The record outlives the calls, so it is emptied before each one from outside.
    void addToRecursion(int function) {
        if (kind_ != Kind::Beam || !source_.callsItself(function) || *set_.clear == 0) {
            return;
        }
        const Statement& whole = source_.statement(function);
        const int bracket = source_.find(source_.head(function), "(");
        QStringList names;
        for (const Span item : source_.itemsIn(bracket)) {
            // Java and C++ give the type first.
            names << source_[source_.syntax->semicolons ? source_.find(item, "= [") - 1 : item.first].text;
        }
        names.removeIf([](const QString& name) { return name == "self" || isCollection(name); });
        int top = function;
        while (!source_.path.endsWith(".java") && source_.statement(top).parent >= 0) {
            top = source_.statement(top).parent;
        }
        const QString& name = source_.nameOfFunction(function);
        std::vector changes{source_.inserted(set_.createShared, top, Side::Before)};
        for (int i = 0; i < source_.size(); ++i) {
            const int index = source_[i].statement;
            if ((i < whole.first || i >= whole.end) && source_[i].text == name && source_.is(i + 1, "(") &&
                source_.statement(index).runs && source_.mayHaveRun(index)) {
                changes.push_back(source_.inserted(set_.clear, index, Side::Before));
            }
        }
        QStringList state = names;
        state.removeIf(std::not_fn(isBeamState));
        std::vector<QStringList> keys = keysOf(names);
        keys.insert(keys.end(), state.size() >= 2 && state != names ? 1 : 0, state);
        add(function, 0.5, changes, keys, earlyReturnIn(whole), whole.children.front(), Side::Before);
    }

    /// A test for repeats that the solver has already may be the fault, or a count that stands in for one.
    std::vector<int> findSuspectExits() const {
        std::vector<int> found;
        for (int index = 0; index < int(source_.statements.size()); ++index) {
            const Statement& statement = source_.statement(index);
            const QString condition = source_.textOf(source_.head(index));
            if (source_.mayHaveRun(index) && source_.isExit(index) &&
                (testsForRepeats(condition) || fits(R"([>=] *[1-9])", condition)) &&
                source_[statement.end - 1].line - source_[statement.first].line < 6) {
                found.push_back(index);
            }
        }
        return found;
    }

    void add(int owner, double weight, std::vector<Replacement> setUp, std::vector<QStringList> keys,
             const QString& jump, int beside, Side side) {
        const int token = source_.statement(beside).first;
        if (const QStringList finer = withMembers(keys.back()); finer != keys.back()) {
            keys.push_back(finer);
        }
        if (*set_.imports != 0) {
            setUp.insert(setUp.begin(),
                         {source_.startOfCode(), 0, QString(set_.imports).replace(u'\n', source_.lineEnd())});
        }
        for (QStringList key : keys) {
            for (QString& part : key) {
                part = QString(set_.part).arg(part);
            }
            double chance = weight;
            for (const QString& form : QString(set_.leaveIfKnown).split(u'\f')) {
                std::vector<Replacement> changes = setUp;
                changes.push_back(source_.inserted(form.arg(key.join(", "), jump), beside, side));
                edits_.push_back({EditKind::Key, chance, token, changes});
                for (const int test : suspectExits_) {
                    const bool isNear = source_.scopeOf(source_.statement(test).first).first ==
                                        source_.scopeOf(source_.statement(owner).first).first;
                    edits_.push_back({EditKind::Key, chance / (isNear ? 1.5 : 3), token, changes});
                    edits_.back().changes.push_back(source_.removalOf(test));
                }
                chance *= 0.8;
            }
        }
    }

    const Source& source_;
    Kind kind_;
    const VisitedSet& set_;
    const std::vector<int> suspectExits_;
    std::vector<Edit> edits_;
};

} // namespace

std::vector<Edit> recordEdits(const Source& source, Kind kind) {
    return RecordEditor(source, kind).all();
}

} // namespace glowgrid::debug::locate
