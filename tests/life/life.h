#pragma once

namespace glowgrid::test {

/// Registers Conway's Life, written with `_` and `o`.
void addLife();

} // namespace glowgrid::test
