#pragma once

#include "glowgrid/core/entry.h"
#include "glowgrid/core/grid.h"

#include <QString>

namespace glowgrid {

/// A grid of the gallery, and the moment at which it looks its best.
struct Example {
    QString file;
    QString title;
    QString caption;
    Entry entry;
    std::uint64_t step = 0;

    Grid load() const;
};

const std::vector<Example>& examples();

} // namespace glowgrid
