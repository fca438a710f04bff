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
calmFrameTime(const Film& film, Sheet& sheet, const std::vector<std::chrono::milliseconds>& frameTimes,
              const Control& control) {
    std::vector guards(frameTimes.size(), render::FlashGuard(render::FlashGuard::Use::Film));
    const auto firstCalm = [&guards] {
        return std::ranges::find_if_not(guards, &render::FlashGuard::tripped);
    };
    for (int frame = 0; frame < film.frames && firstCalm() != guards.end(); ++frame) {
        control.check();
        const auto shown = render::FlashGuard::sample(sheet.draw(film.frame(frame)), sheet.board());
        for (std::size_t i = 0; i < guards.size(); ++i) {
            guards[i].watch(shown, frame * frameTimes[i]);
        }
    }
    return firstCalm() == guards.end() ? std::nullopt
                                       : std::optional(frameTimes[std::size_t(firstCalm() - guards.begin())]);
}

} // namespace

Film calmed(Film film, Sheet sheet, bool maySlowDown, const Control& control) {
    std::vector frameTimes{film.frameTime};
    while (maySlowDown && 3 * frameTimes.back() < 1s) {
        frameTimes.push_back(frameTimes.back() + 30ms);
    }
    if (const auto calm = calmFrameTime(film, sheet, frameTimes, control)) {
        film.frameTime = *calm;
        return film;
    }
    film.frame = [harsh = film.frame](int frame) {
        Frame shot = harsh(frame);
        shot.scene.style = &shot.scene.style->softened();
        return shot;
    };
    // A style need not have a softer form.
    film.frameTime = calmFrameTime(film, sheet, {film.frameTime}, control)
                         .value_or(std::max<std::chrono::milliseconds>(film.frameTime, safeFrameTime));
    return film;
}

} // namespace glowgrid::exporting
