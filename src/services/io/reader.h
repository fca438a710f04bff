#pragma once

#include "glowgrid/core/control.h"
#include "glowgrid/core/grid.h"
#include "services/io/glowgrid_file.h"
#include "services/io/several_grids.h"
#include "services/io/text.h"

#include <QStringList>

namespace glowgrid::io {

/// A grid with its rules, and what the reader had to do to get it.
struct Reading {
    Grid grid;
    /// Plain sentences for the user.
    QStringList notices;
    /// The input held more than Glowgrid would write (a title, a note, source code, separators, a picture),
    /// which saving over it would lose.
    bool hasOtherContent = false;
    Origin origin = Origin::Text;
    /// Empty for plain text.
    Details details = {};
};

/// All read text in any of its forms, a Glowgrid file, or a PNG that holds one. They throw Error or
/// Cancelled; the Error is a SeveralGrids if there is a choice to make, and `number` is then the answer.
Reading readGrid(const Text& text, const Control& control = {}, GridNumber number = {});
Reading readStandardInput(const Control& control = {}, GridNumber number = {});
Reading readFile(const QString& path, const Control& control = {}, GridNumber number = {});
Reading readBytes(const QByteArray& bytes, const Control& control = {}, GridNumber number = {});
Reading readText(QStringView text, const Control& control = {}, GridNumber number = {});

} // namespace glowgrid::io
