#include "window/panels/speed_box.h"

namespace glowgrid {

SpeedBox::SpeedBox(Controller& controller) {
    setAccessibleName(tr("Speed"));
    setToolTip(tr("Speed (F7 slower, F8 faster)"));
    setFocusPolicy(Qt::TabFocus);
    for (const double speed : {1, 2, 5, 10, 25, 60, 250, 1000}) {
        addItem(tr("%1 / s").arg(speed), speed);
    }
    addItem(tr("Maximum"), maximumSpeed);
    connect(this, &QComboBox::currentIndexChanged, this,
            [this, &controller] { controller.setSpeed(currentData().toDouble()); });
    connect(&controller, &Controller::playbackChanged, this,
            [this, &controller] { setCurrentIndex(findData(controller.speed())); });
}

} // namespace glowgrid
