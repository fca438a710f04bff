#pragma once

#include <cstdint>

namespace glowgrid {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Restyles the whole application. System picks light or dark by the desktop's own palette.
void applyTheme(Theme theme);

} // namespace glowgrid
