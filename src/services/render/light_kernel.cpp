#include "services/render/light_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "services/render/light_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace glowgrid::render::HWY_NAMESPACE {

void sumRows(const LightRows& rows, float scale, float top, std::int32_t* out) {
    const auto [picture, above, below, share, pixels] = rows;
    std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::ScalableTag<float> floats;
    const hn::ScalableTag<std::int32_t> integers;
    for (; i + hn::Lanes(floats) <= 4 * pixels; i += hn::Lanes(floats)) {
        const auto own = hn::LoadU(floats, picture + i);
        const auto upper = hn::LoadU(floats, above + i);
        const auto bloom =
            hn::MulAdd(hn::Sub(hn::LoadU(floats, below + i), upper), hn::Set(floats, share), upper);
        const auto sum = hn::Mul(hn::MulAdd(bloom, hn::Broadcast<3>(own), own), hn::Set(floats, scale));
        hn::StoreU(hn::NearestInt(hn::Min(hn::Max(sum, hn::Zero(floats)), hn::Set(floats, top))), integers,
                   out + i);
    }
#endif
    for (; i < 4 * pixels; ++i) {
        const float sum = picture[i] + (above[i] + (below[i] - above[i]) * share) * picture[i | 3U];
        out[i] = std::int32_t(std::clamp(sum * scale + 0.5F, 0.0F, top));
    }
}

} // namespace glowgrid::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::render {

HWY_EXPORT(sumRows);

void sumLight(const LightRows& rows, float scale, float top, std::int32_t* out) {
    HWY_DYNAMIC_DISPATCH(sumRows)(rows, scale, top, out);
}

} // namespace glowgrid::render
#endif
