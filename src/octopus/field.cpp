#include "glowgrid/octopus/cascade.h"

namespace glowgrid::octopus {

std::string toString(Total total) {
    std::string digits;
    do {
        digits.insert(digits.begin(), char('0' + int(total % 10)));
        total /= 10;
    } while (total != 0);
    return digits;
}

Field::Field(const Grid& grid) : levels_(grid) {}

std::uint32_t Field::step(const Control& control) {
    const Cascade cascade(levels_, control.quiet());
    std::ranges::transform(cascade.levelsAfter(cascade.waveCount(), control.quiet()).cells(),
                           levels_.cells().begin(), [](Cell level) { return level > 9 ? 0 : level; });
    return std::uint32_t(std::ranges::count(levels_.cells(), 0));
}

Grid Field::grid() const {
    return levels_;
}

bool Field::operator==(const Field& other) const = default;

} // namespace glowgrid::octopus
