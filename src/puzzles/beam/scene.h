#pragma once

#include "glowgrid/beam/trace.h"
#include "services/render/scene.h"

namespace glowgrid::render {

const Style& beamStyle();
/// For a beam that has not been fired yet.
const Style& previewStyle();

/// The beam as far as `tracer` has run, with a spark on each head while it still moves.
Scene beamScene(const Grid& grid, const beam::Tracer& tracer, const Control& control,
                const Style& style = beamStyle());

/// "east and north".
QString directionNames(beam::Directions directions);

} // namespace glowgrid::render
