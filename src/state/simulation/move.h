#pragma once

#include "services/puzzle/frame.h"

namespace glowgrid {

enum class Move : std::uint8_t { Forward, Back, NextWave, PreviousWave };

/// Where `move` leads from `from`. Only a beam's end and a step's waves need `shown`, the frame of `from`.
Position moved(Position from, Move move, const Frame* shown);

} // namespace glowgrid
