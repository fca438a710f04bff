#include "services/export/calm.h"

#include "services/render/flash_guard.h"

namespace glowgrid::exporting {
namespace {

using namespace std::chrono_literals;

/// A flash and its end take two frames, so frames this long cannot make four in a second.
constexpr auto safeFrameTime = 200ms;

/// The first of `frameTimes` at which the film does not flash too often. The pause at its end keeps one
/// loop's flashes apart from the next one's.
std::optional<std::chrono::milliseconds>
calmFrameTime(const Film& film, const std::vector<std::chrono::milliseconds>& frameTimes,
              const Control& control) {
    std::vector<render::FlashGuard> guards(frameTimes.size(), render::FlashGuard(4));
    const auto firstCalm = [&guards] {
        return std::ranges::find_if_not(guards, &render::FlashGuard::tripped);
    };
    for (int frame = 0; frame < film.frames && firstCalm() != guards.end(); ++frame) {
        control.check();
        const render::Scene scene = film.frame(frame).scene;
        for (std::size_t i = 0; i < guards.size(); ++i) {
            guards[i].watch(scene, frame * frameTimes[i]);
        }
    }
    return firstCalm() == guards.end() ? std::nullopt
                                       : std::optional(frameTimes[std::size_t(firstCalm() - guards.begin())]);
}

} // namespace

Film calmed(Film film, bool maySlowDown, const Control& control) {
    std::vector frameTimes{film.frameTime};
    while (maySlowDown && 3 * frameTimes.back() < 1s) {
        frameTimes.push_back(frameTimes.back() + 30ms);
    }
    const render::Style& style = *film.frame(0).scene.style;
    if (&style.softened() == &style) {
        film.frameTime = calmFrameTime(film, {film.frameTime}, control)
                             .value_or(std::max<std::chrono::milliseconds>(film.frameTime, safeFrameTime));
    } else if (const auto calm = calmFrameTime(film, frameTimes, control)) {
        film.frameTime = *calm;
    } else {
        film.frame = [harsh = film.frame](int frame) {
            Frame shot = harsh(frame);
            shot.scene.style = &shot.scene.style->softened();
            return shot;
        };
    }
    return film;
}

} // namespace glowgrid::exporting
