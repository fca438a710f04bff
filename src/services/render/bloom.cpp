#include "services/render/bloom.h"

#include <cmath>
#include <utility>

namespace glowgrid::render {
namespace {

/// From the finest scale to the widest.
constexpr std::array scaleWeights{0.20F, 0.11F, 0.06F, 0.035F, 0.025F};

/// Beyond the plane lies the nearest row.
const Light* rowNear(const Plane<Light>& plane, int y) {
    return plane.row(std::clamp(y, 0, plane.height() - 1)).data();
}

/// With weights 1, 3, 3, 1 each way.
void shrink(const Plane<Light>& fine, Plane<Light>& coarse, std::vector<Light>& spare) {
    const int width = fine.width();
    Light* const sum = spare.data() + 1;
    for (int y = 0; y < coarse.height(); ++y) {
        const std::array rows{rowNear(fine, 2 * y - 1), rowNear(fine, 2 * y), rowNear(fine, 2 * y + 1),
                              rowNear(fine, 2 * y + 2)};
        for (int x = 0; x < width; ++x) {
            sum[x] = rows[0][x] + rows[3][x] + 3.0F * (rows[1][x] + rows[2][x]);
        }
        sum[-1] = sum[0];
        sum[width] = sum[width - 1];
        Light* const out = coarse.row(y).data();
        for (int x = 0; x < width / 2; ++x) {
            out[x] = (sum[2 * x - 1] + sum[2 * x + 2] + 3.0F * (sum[2 * x] + sum[2 * x + 1])) * (1.0F / 64);
        }
    }
}

/// With weights 1, 2, 1 each way, in place.
void soften(Plane<Light>& plane, Light weight, std::vector<Light>& spare, std::vector<Light>& before) {
    const int width = plane.width();
    Light* const sum = spare.data() + 1;
    std::ranges::copy(plane.row(0), before.begin());
    for (int y = 0; y < plane.height(); ++y) {
        Light* const row = plane.row(y).data();
        const Light* const next = rowNear(plane, y + 1);
        for (int x = 0; x < width; ++x) {
            sum[x] = before[x] + 2.0F * row[x] + next[x];
            before[x] = row[x];
        }
        sum[-1] = sum[0];
        sum[width] = sum[width - 1];
        for (int x = 0; x < width; ++x) {
            row[x] = (sum[x - 1] + 2.0F * sum[x] + sum[x + 1]) * (weight / 16.0F);
        }
    }
}

void addEnlarged(const Plane<Light>& coarse, Plane<Light>& fine, std::vector<Light>& spare) {
    const int width = coarse.width();
    Light* const sum = spare.data() + 1;
    for (int y = 0; y < fine.height(); ++y) {
        const Light* const nearer = rowNear(coarse, y / 2);
        const Light* const farther = rowNear(coarse, y / 2 + (y % 2 == 0 ? -1 : 1));
        for (int x = 0; x < width; ++x) {
            sum[x] = (3.0F * nearer[x] + farther[x]) * (1.0F / 16);
        }
        sum[-1] = sum[0];
        sum[width] = sum[width - 1];
        Light* const out = fine.row(y).data();
        for (int x = 0; x < width; ++x) {
            out[2 * x] += 3.0F * sum[x] + sum[x - 1];
            out[2 * x + 1] += 3.0F * sum[x] + sum[x + 1];
        }
    }
}

} // namespace

Plane<Light>& Bloom::begin(Size size) {
    if (plane().size() == size) {
        std::ranges::fill(levels_.front().cells(), Light{});
        return levels_.front();
    }
    row_.resize(std::size_t(size.width) + 2);
    kept_.resize(std::size_t(size.width));
    decltype(levels_) levels;
    for (Plane<Light>& level : levels) {
        level = Plane<Light>(size, Light{});
        size = {size.width / 2, size.height / 2};
    }
    levels_ = std::move(levels);
    return levels_.front();
}

void Bloom::spread(Light strength) {
    for (std::size_t i = 1; i < levels_.size(); ++i) {
        shrink(levels_[i - 1], levels_[i], row_);
    }
    for (std::size_t i = levels_.size(); i-- > 0;) {
        soften(levels_[i], scaleWeights[i] * strength, row_, kept_);
        if (i + 1 < levels_.size()) {
            addEnlarged(levels_[i + 1], levels_[i], row_);
        }
    }
}

Stretcher::Stretcher(Size plane, double texel, QPointF corner, int width, double blend, Rows rows)
    : plane_(plane), texel_(texel), top_(corner.y()), sharpness_(std::max(1.0, texel / blend)),
      rows_(std::move(rows)) {
    for (int x = 0; x < width; ++x) {
        columns_.push_back(tap(x - corner.x(), plane.width));
    }
    held_.fill(std::vector<Light>(columns_.size()));
}

Stretcher::Tap Stretcher::tap(double pixel, int texels) const {
    const double place = (pixel + 0.5) / texel_ - 0.5;
    const int first = int(std::floor(place));
    return {std::clamp(first, 0, texels - 1), std::clamp(first + 1, 0, texels - 1),
            float(std::clamp((place - first - 0.5) * sharpness_ + 0.5, 0.0, 1.0))};
}

Stretcher::Pair Stretcher::at(int y) {
    const Tap rows = tap(y - top_, plane_.height);
    return {stretched(rows.first), stretched(rows.second), rows.share};
}

const Light* Stretcher::stretched(int y) {
    Light* const out = held_[y % 2].data();
    if (std::exchange(heldRows_[y % 2], y) != y) {
        const Light* const row = rows_(y);
        std::ranges::transform(columns_, out, [row](const Tap& column) {
            return row[column.first] + (row[column.second] - row[column.first]) * column.share;
        });
    }
    return out;
}

} // namespace glowgrid::render
