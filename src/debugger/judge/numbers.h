#pragma once

#include "services/puzzle/answer.h"

#include <map>

namespace glowgrid::debug {

/// A number in a solver's output.
struct PrintedNumber {
    /// Empty for `None`, `null` and the like.
    std::optional<Answer> value;
    /// Counted through standard output and then standard error.
    int line = 0;
    QByteArray lineText = {};
    /// The part that its line, or a heading just above, names.
    std::optional<Part> label = {};
    /// Its line says no more than that it is the answer to that part, as in `Part 2: 51`.
    bool declared = false;
    bool aloneOnItsLine = true;
    bool looksLikeATime = false;
};

/// The numbers printed after the same words, in order, by those words: in lower case, with `#` for each
/// number among them. Times with a unit, fractions and the rows of a grid are left out.
using Numbers = std::map<QByteArray, std::vector<PrintedNumber>>;

/// In front of the words of a number on standard error.
inline constexpr auto standardErrorPrefix = "stderr ";
/// Stands for whatever comes before the last number of a line. The line's first word may stand before it, or
/// the words that follow the number after it.
inline constexpr auto anyWords = "*";

Numbers numbersIn(const QByteArray& output, const QByteArray& errors);
/// As a key of Numbers, for a number that follows this text on its line.
QByteArray wordsBeforeNumber(const QByteArray& text);

/// Whether the number stands in a text by itself, as in `assert part1 == 7562`.
bool mentions(const QByteArray& text, Answer number);
/// With `replacement` wherever it does.
QByteArray withNumberReplaced(const QByteArray& text, Answer number, const QByteArray& replacement);

} // namespace glowgrid::debug
