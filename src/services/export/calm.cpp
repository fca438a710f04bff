#include "services/export/calm.h"

#include "services/render/flash_guard.h"

#include <map>

namespace glowgrid::exporting {
namespace {

using namespace std::chrono_literals;
using render::FlashGuard;

/// A flash and its end take two frames, so frames this long cannot make four in a second.
constexpr auto safeFrameTime = 200ms;
/// A step that moves may hold both a flash and its end.
constexpr auto slowestFrameTime = 400ms;

/// Watches one film's pictures at any pace, drawing each finished frame only once.
class Screening {
public:
    Screening(Sheet& sheet, const Control& control) : sheet_(sheet), control_(control) {}

    /// Players repeat a film, so this goes on well past the seam.
    bool isCalm(const Film& film) {
        const std::vector<Shot> shots = film.shots();
        const auto end = film.length() + 2s;
        FlashGuard guard(FlashGuard::Use::Film);
        std::chrono::milliseconds now{};
        for (std::size_t i = 0; now < end && !guard.tripped(); i = (i + 1) % shots.size()) {
            furthest_ = std::max(furthest_, double(now.count()) / double(end.count()));
            control_.report(furthest_);
            guard.watch(sampleOf(film, shots[i]), now);
            now += shots[i].length;
        }
        return !guard.tripped();
    }

private:
    FlashGuard::Sample sampleOf(const Film& film, const Shot& shot) {
        if (shot.phase == 1 && finished_.contains(shot.frame)) {
            return finished_[shot.frame];
        }
        if (std::exchange(number_, shot.frame) != shot.frame) {
            frame_ = film.frame(shot.frame);
        }
        if (shot.phase < 1 && frame_.scene.moves()) {
            return FlashGuard::sample(sheet_.draw(frame_, shot.phase), sheet_.board());
        }
        FlashGuard::Sample& sample = finished_[shot.frame];
        if (sample.empty()) {
            sample = FlashGuard::sample(sheet_.draw(frame_), sheet_.board());
        }
        return sample;
    }

    Sheet& sheet_;
    const Control& control_;
    double furthest_ = 0;
    int number_ = -1;
    Frame frame_;
    std::map<int, FlashGuard::Sample> finished_;
};

} // namespace

Film calmed(Film film, Sheet sheet, bool maySlowDown, const Control& control) {
    // Whole hundredths for a GIF, and whole frames for a video.
    const auto slower = film.motion == Motion::Video ? 50ms : 30ms;
    Screening asItIs(sheet, control);
    Film tried = film;
    do {
        if (asItIs.isCalm(tried)) {
            return tried;
        }
        tried.frameTime += slower;
    } while (maySlowDown && tried.frameTime <= slowestFrameTime);
    film.frame = [harsh = film.frame](int frame) {
        Frame shot = harsh(frame);
        shot.scene.style = &shot.scene.style->softened();
        return shot;
    };
    // A style need not have a softer form.
    if (!Screening(sheet, control).isCalm(film)) {
        film.frameTime = std::max<Film::FrameTime>(film.frameTime, safeFrameTime);
        film.smooth = false;
    }
    return film;
}

} // namespace glowgrid::exporting
