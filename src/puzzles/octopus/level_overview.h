#pragma once

#include "services/render/scene.h"

namespace glowgrid::render {

/// The overview that makeScene() gives the levels after a step, but for rounding, in a fifth of the time.
std::vector<Overview> levelOverview(const Grid& levels, const Control& control);

} // namespace glowgrid::render
