#pragma once

#include "glowgrid/octopus/cascade.h"
#include "services/render/style.h"

namespace glowgrid::render {

/// What the colour of a flash says.
enum class OctopusColour : std::uint8_t { Level, Wave };

/// Looks below `flashedLook` are levels, which pass the threshold in the middle of a step. The two ranges
/// after it add a wave's number, or 0 for one too long to write.
inline constexpr Look flashedLook = 20;
inline constexpr Look flashingLook = 30;
inline constexpr Look spentLook = 130;
inline constexpr octopus::Wave longestWaveLabel = 99;
/// An afterglow with no octopus in it, for the legend.
inline constexpr Look fadingLook = 255;

/// A Tint tells when a cell last flashed: 0 for long ago, then the two frames before this one, and from
/// `firstWaveTint` up its place among this frame's waves.
inline constexpr Tint emberTint = 1;
inline constexpr Tint afterglowTint = 2;
inline constexpr Tint firstWaveTint = 3;

const Style& octopusStyle();
const Style& octopusStyleFor(OctopusColour colour);
/// For the bare levels after a step, in which 0 stands for `flashedLook`.
const Style& steppedOctopusStyle();
/// A Look is a place on the ramp, from 0 to fullShade.
const Style& countStyle();

} // namespace glowgrid::render
