#pragma once

#include "services/render/scene.h"

#include <chrono>
#include <deque>

namespace glowgrid::render {

/// Watches an animation for large-area flashes: a quarter of the cells or more brightening, or darkening,
/// by a tenth of white's luminance. It trips before there can be a fourth in one second, and stays tripped;
/// from then on the animation should use Style::softened(), in which no two cells differ by that much.
class FlashGuard {
public:
    FlashGuard() = default;
    /// Live playback trips on the third, as the change of style may itself be one. A finished film can wait.
    explicit FlashGuard(std::size_t tripOn) : tripOn_(tripOn) {}

    /// Takes the next frame, at full contrast, and the time at which it is shown.
    void watch(const Scene& scene, std::chrono::milliseconds time);
    bool tripped() const { return tripped_; }

private:
    struct Swings {
        std::deque<std::chrono::milliseconds> times;
        bool underWay = false;
    };
    void note(Swings& swings, bool large, std::chrono::milliseconds time);

    std::size_t tripOn_ = 3;
    std::vector<float> luminances_;
    Swings rises_;
    Swings falls_;
    bool tripped_ = false;
};

} // namespace glowgrid::render
