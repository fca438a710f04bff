#include "services/render/cell_light.h"

#include <cmath>

namespace glowgrid::render {

CellLight::CellLight(const Scene& scene, const View& view)
    : scene_(scene), style_(*scene.style), view_(view) {
    view_.phase = scene.moves() ? std::clamp(view.phase, 0.0, 1.0) : 1;
    const Tone& tone = Tone::of(style_.palette().medium);
    for (std::size_t tint = 0; tint < lights_.size(); ++tint) {
        lights_[tint] = tone.light(style_.shine(Tint(tint), view_.phase));
    }
}

Rect CellLight::touched(double pixels, Size limit) const {
    const QRect part = view_.window.translated(-view_.corner);
    const auto first = [pixels](int pixel, int count) {
        return std::clamp(int(pixel / pixels), 0, count - 1);
    };
    const auto last = [pixels](int pixel, int count) {
        return std::clamp(int(std::ceil((pixel + 1) / pixels)) - 1, 0, count - 1);
    };
    return Rect::spanning({first(part.left(), limit.width), first(part.top(), limit.height)},
                          {last(part.right(), limit.width), last(part.bottom(), limit.height)});
}

std::span<const Streak> CellLight::streaksIn(int first, int end) const {
    if (!scene_.streaks || !view_.trails || style_.soft() || headProgress().heat <= 0) {
        return {};
    }
    const auto rowOf = [](const Streak& streak) { return streak.cell.y; };
    return {std::ranges::lower_bound(*scene_.streaks, first, {}, rowOf),
            std::ranges::lower_bound(*scene_.streaks, end, {}, rowOf)};
}

HeadProgress CellLight::headProgress() const {
    // The last heads run on through their cells as they go out.
    return scene_.settles ? HeadProgress{1.6 * view_.phase, 1 - view_.phase} : HeadProgress{view_.phase};
}

void CellImageCache::prepare(const Style& style, int side, double seconds) {
    constexpr std::size_t mostBytes = std::size_t(96) << 20U;
    if (style_ != &style || side_ != side || seconds_ != seconds ||
        images_.size() * side * side * 2 * sizeof(Light) > mostBytes) {
        *this = {};
        style_ = &style;
        side_ = side;
        seconds_ = seconds;
    }
}

const CellImages& CellImageCache::of(const Sprite& sprite) {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    std::shared_ptr<Entry>& entry = images_[sprite];
    entry = entry ? entry : std::make_shared<Entry>();
    Entry& own = *entry;
    lock.unlock();
    std::call_once(own.made,
                   [&] { own.images = cellImages(*style_, sprite, side_, sourceSide(), seconds_); });
    return *own.images;
}

} // namespace glowgrid::render
