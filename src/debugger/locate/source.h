#pragma once

#include "debugger/locate/syntax.h"

#include <QSet>

#include <optional>
#include <vector>

namespace glowgrid::debug::locate {

/// `Type` is whatever stands in the angle brackets of a generic type, and the brackets too.
enum class TokenKind : std::uint8_t { Name, Keyword, Number, String, Symbol, Type };

struct Token {
    TokenKind kind = TokenKind::Symbol;
    QString text = {};
    int at = 0;
    int line = 0;
    bool firstOnLine = false;
    /// For a bracket, the other of its pair.
    int partner = -1;
    /// The opening bracket around it, and the innermost statement that it is part of.
    int bracket = -1;
    int statement = -1;

    int end() const { return at + int(text.size()); }
};

/// Some tokens in a row, without `end`.
struct Span {
    int first = 0;
    int end = 0;
};

/// What begins a line, with all that is nested in it. It may also be a declaration, or a row of a list.
struct Statement : Span {
    int parent = -1;
    std::vector<int> children = {};
    /// Another statement could stand before it, and would run.
    bool runs = false;
    /// How often it ran on the failing grid, down to a power of two, if that is known.
    std::optional<qint64> count = {};
};

struct Replacement {
    int at = 0;
    int length = 0;
    QString text = {};

    int end() const { return at + length; }
};

enum class Side : std::uint8_t { Before, After };

/// `changes` must not overlap. Those at one place go in in their order.
QString replaced(const QString& text, std::vector<Replacement> changes);

/// A source file as tokens and statements. Any text can be read: a wrong guess at its structure only leads to
/// edits that fail.
struct Source {
    /// Its name must have a Syntax.
    Source(QString absolutePath, const QByteArray& bytes);

    QString path;
    const Syntax* syntax;
    /// One character for each byte, so that any encoding survives.
    QString text;
    std::vector<Token> tokens;
    std::vector<Statement> statements;
    /// The short names that it sets to the length of something, as in `R = len(rows)`.
    QSet<QString> lengths;

    /// An empty symbol beyond either end.
    const Token& operator[](int token) const;
    int size() const { return int(tokens.size()); }
    const Statement& statement(int index) const { return statements[std::size_t(index)]; }
    /// Whether the token is one of `words`, which are parted by spaces.
    bool is(int token, const char* words) const;
    /// The first such token, looking into no brackets; `span.end` if there is none.
    int find(Span span, const char* words) const;
    bool has(Span span, const char* words) const { return find(span, words) < span.end; }
    /// The same, looking into brackets too.
    bool mentions(Span span, const char* words) const;
    QString textOf(Span span) const;
    QString indentOf(int token) const;
    QString lineEnd() const { return text.contains("\r\n") ? "\r\n" : "\n"; }
    /// The token after this one, or after the brackets that it opens.
    int after(int token) const { return std::max(token, (*this)[token].partner) + 1; }
    /// It is a name, and no member's.
    bool startsOperand(int token) const {
        return (*this)[token].kind == TokenKind::Name && !is(token - 1, ". :: ->");
    }
    /// The end of the operand that starts with this name, such as `grid[y].size()`.
    int endOfOperand(int token) const;
    /// What stands between the commas in a pair of brackets.
    std::vector<Span> itemsIn(int bracket) const;

    /// A statement up to its first child.
    Span head(int index) const;
    /// Its whole lines, as a change that takes them out.
    Replacement linesOf(int index) const;
    /// Its text, as if it had no indent.
    QString unindented(int index) const;
    Replacement over(Span span, const QString& other) const;
    /// `lines` get the statement's indent and the file's line ends.
    Replacement inserted(QString lines, int beside, Side side) const;
    Replacement removalOf(int index) const;
    /// The statements of its block, itself among them.
    std::vector<int> siblings(int index) const;
    bool isLabelOfLoop(int token) const;
    bool isLoop(int index) const;
    /// A condition on which a loop or a function goes no further.
    bool isExit(int index) const;
    /// Within its function.
    int loopsAround(int index) const;
    /// Of a function or a class.
    bool isDefinition(int index) const;
    const QString& nameOfFunction(int index) const { return (*this)[find(head(index), "(") - 1].text; }
    bool callsItself(int index) const;
    /// It introduces a variable with a type or a word such as `let`.
    bool isDeclaration(int index) const;
    /// The function that a token is in, or else the whole file.
    Span scopeOf(int token) const;
    /// Its own count, or else that of the nearest statement around it.
    std::optional<qint64> timesRun(int index) const;
    /// False if the statement is known not to have run, nor any in it.
    bool mayHaveRun(int index) const { return timesRun(index) != 0; }
    /// The first statement before which an import may stand.
    int startOfCode() const;
};

} // namespace glowgrid::debug::locate
