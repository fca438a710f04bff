#pragma once

#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

#include <QStringList>

namespace glowgrid {

/// What the editor and the panels need to know of a kind of grid, so that none of them asks which it is.
struct KindTraits {
    QString title;
    /// By Cell.
    QStringList cellNames;
    /// What each Cell becomes when it is turned.
    std::vector<Cell> turned;
    QString turnCommand;
    Cell firstBrush = 0;
    Size usualSize;
    bool hasEntries = false;

    /// "Tick" or "Step".
    QString timeName;
    double usualSpeed = 0;
    QString chartTitle;
    /// The labels of a Frame's figures.
    QStringList figureNames;
    QString answerCommand;
    QString hint;
    QString inspectHint;
    QString compareHint;
    /// How many cells of a solver's output are missing, extra and different.
    QStringList markCounts;
};

const KindTraits& traitsOf(Kind kind);

QString toText(Entry entry);
QString toText(Point cell);
QString toText(Size size);

} // namespace glowgrid
