#pragma once

#include "glowgrid/core/grid.h"
#include "services/io/error.h"

#include <QCoreApplication>

#include <vector>

namespace glowgrid::io {

/// Which of a text's different grids is meant, from 1.
using GridNumber = std::optional<int>;

struct FoundGrid {
    /// Of its first row, from 1.
    qsizetype line = 0;
    Size size;
    Kind kind = Kind::Beam;
    /// Its top left corner as clean text, to tell it from the others.
    QString preview;
    /// Choosing it gives the error that says where. It has no preview, and its size is a guess.
    bool damaged = false;

    /// `line 14: 10×10, octopus`
    QString description() const;
};

/// A text holds different grids and none was chosen. The message lists the first few.
class SeveralGrids : public Error {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::SeveralGrids)
public:
    /// `second` is where the second one starts.
    SeveralGrids(std::vector<FoundGrid> grids, const Place& second);

    /// The first has the number 1.
    const std::vector<FoundGrid>& grids() const { return grids_; }

private:
    std::vector<FoundGrid> grids_;
};

} // namespace glowgrid::io
