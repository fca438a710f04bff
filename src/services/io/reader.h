#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"
#include "services/io/text.h"

#include <QStringList>

namespace glowgrid::io {

/// A grid, and what the reader had to do to get it.
struct Reading {
    Grid grid;
    /// Plain sentences for the user.
    QStringList notices;
    /// The text held more than the grid and white space (a title, a note, source code, separators),
    /// which saving over it would lose.
    bool hasOtherContent = false;
};

/// All throw Error or Cancelled.
Reading readGrid(const Text& text, const Control& control = {});
Reading readStandardInput(const Control& control = {});
Reading readFile(const QString& path, const Control& control = {});
Reading readBytes(const QByteArray& bytes, const Control& control = {});
Reading readText(QStringView text, const Control& control = {});

} // namespace glowgrid::io
