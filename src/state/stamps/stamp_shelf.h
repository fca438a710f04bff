#pragma once

#include "services/puzzle/puzzle.h"

#include <QCoreApplication>

namespace glowgrid {

/// The user's own stamps: a Glowgrid file each, whose title is the stamp's name. Not for the GUI thread.
class StampShelf {
    Q_DECLARE_TR_FUNCTIONS(StampShelf)
public:
    static constexpr int largestSide = 256;
    static constexpr int mostStamps = 200;

    struct Kept {
        Stamp stamp;
        QString path;
    };

    static QString folder();
    /// Those of one puzzle, by name. A file that is no stamp is passed over.
    static std::vector<Kept> read(Kind kind, const Control& control);
    /// Replaces the one of the same puzzle and name. Throws io::Error, also past a limit.
    static void keep(const Stamp& stamp, const Control& control);
};

} // namespace glowgrid
