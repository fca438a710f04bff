#pragma once

#include "debugger/locate/source.h"

#include <span>

namespace glowgrid::debug::locate {

struct Place {
    /// Its index among the sources.
    int file = 0;
    int line = 0;

    friend auto operator<=>(Place, Place) = default;
};

/// The lines of these sources that a stack trace or a compiler's errors name, in their order. Warnings and
/// other people's files are passed over.
std::vector<Place> placesNamed(const QByteArray& output, std::span<const Source> sources);

/// The call that fills the trace of a stack that has overflowed.
std::optional<Place> commonestPlace(const QByteArray& output, std::span<const Source> sources);

/// The user's own line that is innermost in a stack trace.
std::optional<Place> innermostPlace(const QByteArray& output, std::span<const Source> sources);

} // namespace glowgrid::debug::locate
