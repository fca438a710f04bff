#pragma once

#include "services/render/scene.h"

namespace glowgrid::render {

/// The overview that makeScene() gives the levels after a step, but for rounding, in a fifth of the time.
/// `spare` is empty, or the overview of a grid of this size, whose memory it takes.
std::vector<Overview> levelOverview(const Grid& levels, std::vector<Overview> spare, const Control& control);

} // namespace glowgrid::render
