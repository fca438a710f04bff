// Cells too small for a picture come from the level of the scene's overview that has about one value for
// each pixel, so the work depends on the image alone and nothing lit is sampled away.

#include "services/render/cell_light.h"

namespace glowgrid::render {
namespace {

constexpr double finestValue = 0.9;
constexpr double finestTexel = 4;

class PooledLight : public CellLight {
public:
    PooledLight(const Scene& scene, const View& view)
        : CellLight(scene, view), picture_(levelFor(finestValue)), source_(levelFor(finestTexel)),
          stretcher_(picture_.area.size(), picture_.pixels,
                     QPointF(picture_.area.x, picture_.area.y) * picture_.pixels + view.corner -
                         QPoint(view.window.x(), 0),
                     view.window.width(), 1,
                     [this](int y) { return compose(picture_, picture_.area.y + y, grounds_); }) {
        const Tone& tone = Tone::of(style_.palette().medium);
        for (std::size_t shade = 0; shade < grounds_.size(); ++shade) {
            grounds_[shade] = tone.surface(style_.colour(Shade(shade))) + clearPixel;
        }
        const Light spark = tone.light({style_.palette().spark, 0.5F});
        for (std::size_t age = 0; age < heats_.size(); ++age) {
            heats_[age] = spark * float(headProgress().heat * trailHeat(double(age)));
        }
    }

    double texel() const override { return source_.pixels; }

    void readBloomRow(int y, int left, Light* out) override {
        static constexpr std::array<Light, 256> dark{};
        if (const Rect area = source_.area; area.contains({area.x, y})) {
            std::copy_n(compose(source_, y, dark), area.width, out + (area.x - left));
        }
    }

    void readRow(int y, Light* out) override {
        const auto [above, below, share] = stretcher_.at(y);
        for (int x = 0, width = view_.window.width(); x < width; ++x) {
            out[x] = above[x] + (below[x] - above[x]) * share;
        }
    }

private:
    /// Values that each cover 2^number cells a side.
    struct Level {
        int number = 0;
        double pixels = 1;
        Rect area;
    };

    Level levelFor(double pixels) const {
        Level level{0, view_.cell, {}};
        for (; level.pixels < pixels; level.pixels *= 2) {
            ++level.number;
        }
        const auto count = [&](int cells) { return ((cells - 1) >> level.number) + 1; };
        level.area = touched(level.pixels, {count(scene_.size().width), count(scene_.size().height)});
        return level;
    }

    /// Fills `shades_` and `tints_`. A level that the scene lacks is sampled from the coarsest that it has.
    void read(const Level& level, int y) {
        const int have = std::min(level.number, scene_.overview ? int(scene_.overview->size()) : 0);
        const int skip = level.number - have;
        const Rect area = level.area;
        shades_.resize(std::size_t(area.width));
        tints_.resize(shades_.size());
        if (have == 0 && skip == 0) {
            std::ranges::transform(scene_.looks->row(y).subspan(area.x, area.width), shades_.begin(),
                                   [&style = style_](Look look) { return style.shade(look); });
            scene_.readTints({area.x, y}, tints_);
        } else if (skip == 0) {
            const Overview& pools = (*scene_.overview)[have - 1];
            std::copy_n(&pools.shades[{area.x, y}], area.width, shades_.begin());
            std::copy_n(&pools.tints[{area.x, y}], area.width, tints_.begin());
        } else {
            const Overview* const pools = have > 0 ? &(*scene_.overview)[have - 1] : nullptr;
            for (int x = 0; x < area.width; ++x) {
                const Point at{(area.x + x) << skip, y << skip};
                shades_[x] = pools != nullptr ? pools->shades[at] : style_.shade((*scene_.looks)[at]);
                tints_[x] = pools != nullptr ? pools->tints[at] : scene_.tintAt(at, 0);
            }
        }
    }

    const Light* compose(const Level& level, int y, const std::array<Light, 256>& grounds) {
        read(level, y);
        line_.resize(shades_.size());
        std::ranges::transform(shades_, tints_, line_.begin(), [&, &style = style_](Shade shade, Tint tint) {
            return grounds[shade] + lights_[tint] * style.strength(shade);
        });
        const float weight = 1 / float(1 << level.number);
        for (const Streak& streak : streaksIn(y << level.number, (y + 1) << level.number)) {
            const int x = (streak.cell.x >> level.number) - level.area.x;
            if (streak.inward && x >= 0 && x < level.area.width) {
                line_[x] += heats_[streak.age] * weight;
            }
        }
        return line_.data();
    }

    Level picture_;
    Level source_;
    Stretcher stretcher_;
    /// By Shade, and by a Streak's age.
    std::array<Light, 256> grounds_{};
    std::array<Light, Streak::longest> heats_{};
    std::vector<Shade> shades_;
    std::vector<Tint> tints_;
    std::vector<Light> line_;
};

} // namespace

std::unique_ptr<CellLight> pooledLight(const Scene& scene, const View& view) {
    return std::make_unique<PooledLight>(scene, view);
}

} // namespace glowgrid::render
