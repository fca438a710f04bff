#pragma once

#include <cstdint>

namespace glowgrid {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Restyles the whole application. System picks light or dark as the desktop does, and from Qt 6.5 follows
/// it.
void applyTheme(Theme theme);

} // namespace glowgrid
