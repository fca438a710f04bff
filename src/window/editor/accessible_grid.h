#pragma once

namespace glowgrid {

/// Makes every GridView a table for assistive technology. Calling it again does nothing.
void installAccessibleGrid();

} // namespace glowgrid
