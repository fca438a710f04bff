#pragma once

#include "debugger/locate/source.h"
#include "glowgrid/core/grid.h"

#include <QStringList>

#include <span>

namespace glowgrid::debug::locate {

enum class EditKind : std::uint8_t {
    Comparison,
    Logic,
    Sign,
    Number,
    /// A number is made far higher.
    Limit,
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
    Key,
    /// Where a beam starts, or its heading there.
    Entry,
    /// A check that a cell is in the grid.
    Bounds,
    /// How the text becomes a grid.
    Reading
};

/// What is to be learnt from an edit that is no fix.
enum class Purpose : std::uint8_t {
    None,
    /// It lets a loop or a function go on where it would have ended.
    LiftsALimit,
    /// It is the cure for an ignored first tile, but the solver may not yet cope with a beam out there.
    StartsOutside,
    /// It turns some of part 2's beams, which spoils a right answer only if those beams were of use.
    TestsAnEntry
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
    Purpose purpose = Purpose::None;
    /// The first token of a statement that it repeats elsewhere.
    std::optional<int> repeated = {};
};

/// Changes of operators, numbers, names and operands, in code that may have run.
std::vector<Edit> tokenEdits(const Source& source);
/// Statements deleted, moved, guarded or repeated, in code that may have run.
std::vector<Edit> statementEdits(const Source& source);
/// What one copy of some code has, and another lacks.
std::vector<Edit> copyEdits(const Source& source);
/// A record of the beams followed or the octopuses that have flashed, also in place of a faulty one.
std::vector<Edit> recordEdits(const Source& source, Kind kind);
/// A key that lacks a beam's heading, or a separator.
std::vector<Edit> keyEdits(const Source& source);
/// Checks of the grid's edges.
std::vector<Edit> boundsEdits(const Source& source);
/// Other places and headings for a beam's start, in code that runs at most `outerRounds` times. `singles` are
/// the source's tokenEdits().
std::vector<Edit> entryEdits(const Source& source, std::span<const Edit> singles, qint64 outerRounds);

/// What is known of a fault before any edit is tried.
struct Symptoms {
    /// The ids of the known mistakes that fit it.
    QStringList mistakes = {};
    /// If none does: that of a common one with like errors.
    QString guess = {};
    /// Part 1 is right, so the fault is likely in code that only part 2 uses.
    bool onlyPartTwo = false;
    bool recursesTooDeeply = false;
    /// It is off by the same number on every grid.
    bool isSteady = false;
    /// It seems to give up after some number of rounds.
    bool meetsALimit = false;
    Kind puzzle = Kind::Beam;
    /// Code that runs more often than this is inside a step or an entry.
    qint64 outerRounds = 512;
};

/// All edits of these sorts, none twice, with weights that allow for the symptoms.
std::vector<Edit> likelyEdits(const Source& source, const Symptoms& symptoms);

} // namespace glowgrid::debug::locate
