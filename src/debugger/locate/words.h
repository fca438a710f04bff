#pragma once

// What people call things. Names only suggest edits: what is reported rests on runs.

#include "debugger/locate/source.h"

#include <QStringList>

namespace glowgrid::debug::locate {

/// Whether a regular expression matches, in either case. `pattern` must be a literal.
bool fits(const char* pattern, const QString& text);

/// `beam_Row` for `beamRow`.
QString withUnderscores(QString name);

/// `len(grid)`, `width`, or `R - 1` after `R = len(grid)`.
bool isSize(const Source& source, const QString& operand);
/// The first two, such as the width and the height.
QStringList sizesIn(const Source& source, Span span);
/// `grid`, `seen`.
bool isCollection(const QString& operand);
/// `x`, `beamRow`, `dir`: a part of where a beam is, or of where it heads.
bool isBeamState(const QString& name);
/// `y`, `beam.col`, `next_x`, `at[0]`.
bool isCoordinate(const QString& operand);
/// One of the zeros in `(0, 0)` or in `x = 0`, in code that runs once.
bool isStartCoordinate(const Source& source, int token);
/// `key in seen`, `visited[y][x]`.
bool testsForRepeats(const QString& condition);
/// `Direction.UP`, `'E'`, `'>'`.
bool isHeading(const QString& text);

} // namespace glowgrid::debug::locate
