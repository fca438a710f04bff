#include "services/export/film.h"

#include <cmath>

namespace glowgrid::exporting {
namespace {

std::chrono::milliseconds startOfVideoFrame(std::int64_t number) {
    return std::chrono::milliseconds(number * 1000 / videoRate);
}

/// The phases that lead up to the first frame are shown too, so the end of a loop runs on into its start.
std::vector<Shot> videoShots(const Film& film) {
    const std::int64_t count = std::max(1, videoFramesIn(film.frames * film.frameTime));
    std::vector<Shot> shots;
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t reached = (i + 1) * film.frames;
        const int frame = int((reached - 1) / count);
        if (film.smooth || shots.empty() || shots.back().frame != frame) {
            shots.push_back({frame, film.smooth ? double(reached - frame * count) / double(count) : 1});
        }
        shots.back().length += startOfVideoFrame(i + 1) - startOfVideoFrame(i);
    }
    return shots;
}

} // namespace

std::vector<Shot> Film::shots() const {
    std::vector<Shot> all;
    if (motion == Motion::Video) {
        all = videoShots(*this);
    } else {
        for (int number = 0; number < frames; ++number) {
            all.push_back({number, 1, std::chrono::round<std::chrono::milliseconds>(frameTime)});
        }
    }
    all.back().length += finalPause;
    return all;
}

std::chrono::milliseconds Film::length() const {
    std::chrono::milliseconds sum{};
    for (const Shot& shot : shots()) {
        sum += shot.length;
    }
    return sum;
}

int videoFramesIn(Film::FrameTime time) {
    return int(std::lround(time.count() * videoRate / 1000));
}

} // namespace glowgrid::exporting
