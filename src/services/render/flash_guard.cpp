#include "services/render/flash_guard.h"

#include "services/render/colours.h"

#include <algorithm>

namespace glowgrid::render {
namespace {

constexpr int blocksPerSide = 24;
constexpr int blocksPerField = blocksPerSide / 3;
constexpr int samplesPerBlock = 55;
constexpr float flashContrast = 0.1F;
/// A swing that stays brighter than this does not count.
constexpr float harmlessLuminance = 0.8F;

bool fillsAField(const std::vector<int>& flashing) {
    for (int top = 0; top + blocksPerField <= blocksPerSide; ++top) {
        for (int left = 0; left + blocksPerField <= blocksPerSide; ++left) {
            int count = 0;
            for (int i = 0; i < blocksPerField * blocksPerField; ++i) {
                count += flashing[(top + i / blocksPerField) * blocksPerSide + left + i % blocksPerField];
            }
            if (4 * count >= blocksPerField * blocksPerField) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

FlashGuard::Sample FlashGuard::sample(const QImage& picture, QRect part) {
    static const auto linear = [] {
        std::array<float, 256> values{};
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = float(colours::toLinear(double(i) / 255));
        }
        return values;
    }();
    part = part.intersects(picture.rect()) ? part & picture.rect() : picture.rect();
    Sample result(blocksPerSide * blocksPerSide);
    constexpr int lines = blocksPerSide * samplesPerBlock;
    for (int line = 0; line < lines; ++line) {
        const auto* const pixels =
            reinterpret_cast<const QRgb*>(picture.constScanLine(part.y() + line * part.height() / lines)) +
            part.x();
        // A Fibonacci lattice, which does not fall into step with the cells as a square one would.
        const int shift = line * 34 % samplesPerBlock;
        for (int block = 0; block < blocksPerSide; ++block) {
            const QRgb pixel = pixels[(block * samplesPerBlock + shift) * part.width() / lines];
            result[line / samplesPerBlock * blocksPerSide + block] +=
                (0.2126F * linear[qRed(pixel)] + 0.7152F * linear[qGreen(pixel)] +
                 0.0722F * linear[qBlue(pixel)]) /
                samplesPerBlock;
        }
    }
    return result;
}

void FlashGuard::Block::follow(float luminance, std::chrono::milliseconds time) {
    darkest = std::min(darkest, luminance);
    brightest = std::max(brightest, luminance);
    const bool rose = direction <= 0 && luminance - darkest >= flashContrast && darkest < harmlessLuminance;
    const bool fell =
        direction >= 0 && brightest - luminance >= flashContrast && luminance < harmlessLuminance;
    if (rose || fell) {
        direction = rose ? 1 : -1;
        darkest = brightest = luminance;
        times[swings++ % times.size()] = time;
    }
}

void FlashGuard::watch(const Sample& sample, std::chrono::milliseconds time) {
    const std::size_t limit = use_ == Use::Live ? tooManySwings - 2 : tooManySwings;
    blocks_.resize(sample.size());
    std::vector<int> flashing(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i) {
        Block& block = blocks_[i];
        if (fresh_) {
            block.darkest = block.brightest = sample[i];
        }
        block.follow(sample[i], time);
        flashing[i] =
            int(block.swings >= limit &&
                time - block.times[(block.swings - limit) % tooManySwings] < std::chrono::seconds(1));
    }
    fresh_ = false;
    tripped_ = tripped_ || fillsAField(flashing);
}

} // namespace glowgrid::render
