#pragma once

#include <QString>

namespace glowgrid::debug::locate {

enum class Blocks : std::uint8_t {
    /// By indent, or up to a word such as `end`.
    Indented,
    Braces,
    /// In braces, and no statement stands outside a function.
    BracesInFunctions
};

/// Code that is added to a source to see what it does. `@F` stands for a number that is the file's own, and
/// `@N` for that of a statement or an edit.
struct Instruments {
    /// A statement that counts its runs, and at each power of two prints `glowgrid-ran FILE STATEMENT COUNT`
    /// to standard error. Empty if the language has none.
    const char* probe = "";
    /// Whether GLOWGRID_EDIT names this edit, in a language where each build costs much. Else empty.
    const char* condition = "";
    /// What those two need before the code, and after it.
    const char* before = "";
    const char* after = "";
};

/// The code for a set of the beams that have been followed, or the octopuses that have flashed. Empty if the
/// language has none here.
struct VisitedSet {
    /// In a function, and outside any.
    const char* create = "";
    const char* createShared = "";
    const char* clear = "";
    /// Does `%2` if the key of the parts `%1` is in the set, and else adds it. Other ways follow a form feed.
    const char* leaveIfKnown = "";
    const char* part = "%1";
    /// Goes on with a loop's next round.
    const char* skip = "continue";
    /// What the set needs at the top of the file.
    const char* imports = "";
};

/// What the search knows of a language.
struct Syntax {
    /// Parted by spaces.
    const char* endings = "";
    /// Regular expressions.
    const char* comments = "";
    const char* strings = "";
    /// What may stand before a variable's name, as a part of it.
    const char* sigils = "";
    Blocks blocks = Blocks::Braces;
    /// A statement goes on until its semicolon.
    bool semicolons = false;
    /// A deep copy of `%1`, and the line that makes it available.
    const char* deepCopy = "";
    const char* deepCopyImport = "";
    /// Runs the statement `%2` only if `%1`.
    const char* guard = "if (%1) %2";
    /// Of the list `%1`.
    const char* length = "";
    /// Follows a string, to take the white space off its ends.
    const char* trim = "";
    /// Whether the set `%1` holds `%2`.
    const char* contains = "%1.contains(%2)";
    VisitedSet visited = {};
    /// Gives a recursion more room, as the first statement of the program. Other ways follow a form feed.
    /// `%1` is the parameter of a `main` that it has to stand in.
    const char* deeperStack = "";
    /// A stack trace names the innermost call last.
    bool innermostLast = false;
    Instruments instruments = {};
};

/// By the ending of its name. Null for a file that is no source.
const Syntax* syntaxOf(const QString& path);

} // namespace glowgrid::debug::locate
