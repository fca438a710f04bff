#pragma once

#include "state/simulation/simulation.h"

#include <QComboBox>

namespace glowgrid {

/// Shows and sets the speed of playback.
class SpeedBox : public QComboBox {
    Q_OBJECT
public:
    explicit SpeedBox(Simulation& simulation);
};

/// Sets the speed that many notches faster.
void shiftSpeed(Simulation& simulation, int notches);

} // namespace glowgrid
