#include "window/panels/speed_box.h"

namespace glowgrid {
namespace {

constexpr std::array<double, 9> speeds{1, 2, 5, 10, 25, 60, 250, 1000, maximumSpeed};

} // namespace

SpeedBox::SpeedBox(Simulation& simulation) {
    setAccessibleName(tr("Speed"));
    setToolTip(tr("Speed"));
    setFocusPolicy(Qt::TabFocus);
    for (const double speed : speeds) {
        addItem(speed == maximumSpeed ? tr("Maximum") : tr("%1 / s").arg(speed), speed);
    }
    const auto follow = [this, &simulation] { setCurrentIndex(findData(simulation.speed())); };
    follow();
    connect(&simulation, &Simulation::playbackChanged, this, follow);
    connect(this, &QComboBox::activated, this,
            [this, &simulation] { simulation.setSpeed(currentData().toDouble()); });
}

void shiftSpeed(Simulation& simulation, int notches) {
    const auto notch = std::ranges::lower_bound(speeds, simulation.speed()) - speeds.begin();
    simulation.setSpeed(
        speeds[std::size_t(std::clamp<std::ptrdiff_t>(notch + notches, 0, std::ssize(speeds) - 1))]);
}

} // namespace glowgrid
