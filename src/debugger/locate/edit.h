#pragma once

#include "debugger/locate/source.h"

#include <QStringList>

namespace glowgrid::debug::locate {

enum class EditKind : std::uint8_t {
    Comparison,
    Logic,
    Sign,
    Number,
    OffByOne,
    Name,
    Swap,
    /// A statement, a guard or an item of a list is taken out or put in.
    Presence,
    Move,
    /// State starts afresh: it is set again, or copied.
    Reset,
    /// Part 2 allows for the steps that part 1 has taken.
    HundredMore,
    Key
};

/// One small change to a source, of a kind that mends what people get wrong.
struct Edit {
    EditKind kind = EditKind::Comparison;
    /// In proportion to the chance that it is the fix.
    double weight = 1;
    /// The token that it is about.
    int token = 0;
    std::vector<Replacement> changes = {};
    /// How like its line is to those in which the named mistake is made, from 0 to 1.
    double fit = 0;
    /// It takes out a condition on which a loop or a function goes no further.
    bool removesExit = false;
};

/// Changes of operators, numbers, names and operands, in code that may have run.
std::vector<Edit> tokenEdits(const Source& source);
/// Statements deleted, moved, guarded or repeated, in code that may have run.
std::vector<Edit> statementEdits(const Source& source);

/// What is known of a fault before any edit is tried.
struct Symptoms {
    /// The ids of the known mistakes that fit it.
    QStringList mistakes = {};
    /// Part 1 is right, so the fault is likely in code that only part 2 uses.
    bool onlyPartTwo = false;
    /// Python's limit on recursion was reached.
    bool recursesTooDeeply = false;
    /// It is off by the same number on every grid.
    bool isSteady = false;
    /// Code that runs more often than this is inside a step or an entry.
    qint64 outerRounds = 512;
};

/// All edits of both sorts, none twice, with weights that allow for the symptoms.
std::vector<Edit> likelyEdits(const Source& source, const Symptoms& symptoms);

} // namespace glowgrid::debug::locate
