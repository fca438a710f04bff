#pragma once

#include "state/simulation/controller.h"

#include <QComboBox>

namespace glowgrid {

/// Shows and sets the speed of playback.
class SpeedBox : public QComboBox {
    Q_OBJECT
public:
    explicit SpeedBox(Controller& controller);

    void shift(int notches) { setCurrentIndex(std::clamp(currentIndex() + notches, 0, count() - 1)); }
};

} // namespace glowgrid
