#pragma once

#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/history.h"
#include "services/render/scene.h"

namespace glowgrid::render {

const Style& octopusStyle();

/// The levels after a step, with a burst on each cell that flashed in it.
Scene levelScene(const octopus::Moment& moment, const Control& control);
/// The middle of a step: after the rise (wave 0) or after one of its waves.
Scene waveScene(const octopus::Cascade& cascade, octopus::Wave wave, const Control& control);

} // namespace glowgrid::render
