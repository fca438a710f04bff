// Each distinct cell is worked out once, as a CellImage, and a row of pixels is then a multiply and add for
// each.

#include "services/render/cell_light.h"

#include <utility>

namespace glowgrid::render {
namespace {

class SpriteLight : public CellLight {
public:
    SpriteLight(const Scene& scene, const View& view, CellImageCache& cache)
        : CellLight(scene, view), cache_(cache), side_(int(view.cell)), cells_(touched(side_, scene.size())),
          row_(std::size_t(cells_.width)) {
        cache.prepare(style_, side_, style_.inWater() ? view.seconds : 0);
        for (std::size_t tint = 0; tint < waits_.size(); ++tint) {
            waits_[tint] = scene.earlier && view_.phase < style_.changesAt(Tint(tint));
        }
    }

    double texel() const override { return double(side_) / cache_.sourceSide(); }

    void readBloomRow(int y, int left, Light* out) override {
        const int side = cache_.sourceSide();
        const Rect texels = touched(texel(), {scene_.size().width * side, scene_.size().height * side});
        if (texels.contains({texels.x, y})) {
            compose(&CellImages::source, side, y, texels.x,
                    {out + (texels.x - left), std::size_t(texels.width)});
        }
    }

    void readRow(int y, Light* out) override {
        compose(&CellImages::picture, side_, y - view_.corner.y(), view_.window.x() - view_.corner.x(),
                {out, std::size_t(view_.window.width())});
    }

private:
    struct Placed {
        const CellImages* images = nullptr;
        int column = 0;
        std::array<Tint, 2> tints{};
    };

    void place(int y) {
        for (int column = 0; column < cells_.width; ++column) {
            const Point cell{cells_.x + column, y};
            const std::array tints{scene_.tintAt(cell, 0), scene_.tintAt(cell, 1)};
            Sprite sprite = Sprite::of(scene_, cell, side_);
            sprite.look = waits_[tints[0]] ? (*scene_.earlier)[cell] : sprite.look;
            const CellImages*& known = byLook_[sprite.look];
            known = known == nullptr || sprite.number ? &cache_.of(sprite) : known;
            row_[column] = {known, column, tints};
        }
        passing_.clear();
        for (const Streak& streak : streaksIn(y, y + 1)) {
            if (cells_.contains(streak.cell)) {
                auto& images = streaks_[streak.age][std::size_t(streak.arm)][streak.inward ? 1 : 0];
                if (!images) {
                    images = cellImages(style_, streak, headProgress(), side_, cache_.sourceSide());
                }
                passing_.push_back({&*images, streak.cell.x - cells_.x, {streak.tint}});
            }
        }
    }

    /// Fills `out` with row `y` of the board as it is at `side` pixels a cell, from column `left` on.
    void compose(CellImage CellImages::*which, int side, int y, int left, std::span<Light> out) {
        if (std::exchange(placed_, y / side) != y / side) {
            place(y / side);
        }
        const auto forEachPixel = [=, start = y % side * side,
                                   origin = cells_.x * side - left](const Placed& cell, auto work) {
            const Light* const fixed = &(cell.images->*which).fixed[start];
            const auto* const shares = &(cell.images->*which).shares[start];
            const int first = origin + cell.column * side;
            for (int x = std::max(0, -first), end = std::min(side, int(out.size()) - first); x < end; ++x) {
                work(out[first + x], fixed[x], shares[x]);
            }
        };
        for (const Placed& cell : row_) {
            forEachPixel(cell, [first = lights_[cell.tints[0]], second = lights_[cell.tints[1]]](
                                   Light& pixel, Light fixed, const auto& shares) {
                pixel = fixed + first * shares[0] + second * shares[1];
            });
        }
        for (const Placed& streak : passing_) {
            forEachPixel(streak, [&](Light& pixel, Light fixed, const auto& shares) {
                pixel += (fixed + lights_[streak.tints[0]] * shares[0]) *
                         (which == &CellImages::source ? 1 : pixel[3]);
            });
        }
    }

    CellImageCache& cache_;
    int side_;
    Rect cells_;
    /// By Tint: the cell still has its earlier Look.
    std::array<bool, 256> waits_{};
    /// By age, arm, and outward or inward.
    std::array<std::array<std::array<std::optional<CellImages>, 2>, 4>, Streak::longest> streaks_;
    /// Either all cells have numbers, or none has.
    std::array<const CellImages*, 256> byLook_{};
    int placed_ = -1;
    std::vector<Placed> row_;
    std::vector<Placed> passing_;
};

} // namespace

std::unique_ptr<CellLight> spriteLight(const Scene& scene, const View& view, CellImageCache& cache) {
    return std::make_unique<SpriteLight>(scene, view, cache);
}

} // namespace glowgrid::render
