#pragma once

#include "services/mistakes/diagnose.h"
#include "services/puzzle/puzzle.h"
#include "window/widgets/findings.h"

#include <QComboBox>

namespace glowgrid {

/// A grid that shows a solver's fault.
struct Evidence {
    Grid grid;
    debug::Part part;
    QString name;
    /// What to look for in it.
    QString note;
    /// What the solver printed for it, if that is to be compared.
    QString output = {};

    /// The fault shows from the best entry, not from the first.
    bool needsBestEntry() const { return puzzleOf(grid).hasEntries && part == debug::Part::Two; }
};

/// Opens evidence in a tab of its own.
using ShowEvidence = std::function<void(const Evidence&)>;

/// Fills the box with the two parts.
void offerParts(QComboBox& box);
debug::Part chosenPart(const QComboBox& box);

/// A card with the mistake, its fix and its example.
void addMistake(Findings& findings, const debug::Mistake& mistake, const ShowEvidence& show);

} // namespace glowgrid
