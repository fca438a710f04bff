#include "services/render/flash_guard.h"

#include "services/render/colours.h"

namespace glowgrid::render {
namespace {

constexpr int samplesPerSide = 61;
constexpr float flashContrast = 0.1F;

std::vector<float> sampleLuminances(const Scene& scene) {
    std::array<float, 256> byLook{};
    for (int look = 0; look < 256; ++look) {
        byLook[look] = float(colours::luminance(scene.style->colour(scene.style->shade(look))));
    }
    const Size size = scene.size();
    const Size samples{std::min(size.width, samplesPerSide), std::min(size.height, samplesPerSide)};
    std::vector<float> result;
    for (int y = 0; y < samples.height; ++y) {
        for (int x = 0; x < samples.width; ++x) {
            result.push_back(
                byLook[(*scene.looks)[{x * size.width / samples.width, y * size.height / samples.height}]]);
        }
    }
    return result;
}

} // namespace

void FlashGuard::watch(const Scene& scene, std::chrono::milliseconds time) {
    const std::vector<float> before = std::exchange(luminances_, sampleLuminances(scene));
    if (before.size() != luminances_.size()) {
        return;
    }
    std::size_t brighter = 0;
    std::size_t darker = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        brighter += luminances_[i] - before[i] >= flashContrast ? 1 : 0;
        darker += before[i] - luminances_[i] >= flashContrast ? 1 : 0;
    }
    const bool rise = 4 * brighter >= before.size();
    const bool fall = 4 * darker >= before.size();
    // A change that goes on over several frames is one swing, unless other cells go the other way.
    rises_.underWay = rises_.underWay && !fall;
    falls_.underWay = falls_.underWay && !rise;
    note(rises_, rise, time);
    note(falls_, fall, time);
}

void FlashGuard::note(Swings& swings, bool large, std::chrono::milliseconds time) {
    if (!std::exchange(swings.underWay, large) && large) {
        std::erase_if(swings.times,
                      [time](auto earlier) { return time - earlier >= std::chrono::seconds(1); });
        swings.times.push_back(time);
        tripped_ = tripped_ || swings.times.size() >= tripOn_;
    }
}

} // namespace glowgrid::render
