#include "debugger/locate/effect.h"

#include <cmath>
#include <set>

namespace glowgrid::debug::locate {
namespace {

/// An answer that is always off by one of these is nearly right, as one more edit makes up for it.
constexpr std::array offsets{0.0, 1.0, -1.0, -100.0};

/// From 0 for a right answer to about 1 for none, once `offset` is allowed for.
double lossOf(const Sample& sample, Result result, double offset) {
    const double error = std::abs(result.error - offset);
    const double expected = double(sample.expected.value_or(1));
    const double share =
        std::isinf(error) ? 1 : error / std::max({expected, expected + result.error, error, 1.0});
    return (error == 0 ? 0 : 0.3 + 0.7 * std::sqrt(share)) + (offset == 0 ? 0 : 0.1);
}

bool givesOneNumber(std::span<const Sample> samples, std::span<const Result> results) {
    constexpr std::size_t fewestToTell = 3;
    std::set<double> numbers;
    std::set<Answer> truths;
    for (std::size_t i = 0; i < results.size(); ++i) {
        truths.insert(samples[i].expected.value_or(0));
        numbers.insert(double(samples[i].expected.value_or(0)) + results[i].error);
    }
    return numbers.size() == 1 && truths.size() >= fewestToTell;
}

} // namespace

Effect effectOf(std::span<const Sample> samples, std::span<const Result> results) {
    const auto loss = [&](bool edited, std::size_t count, double offset) {
        double sum = 0;
        for (std::size_t i = 0; i < count; ++i) {
            sum += lossOf(samples[i], edited ? results[i] : samples[i].result, offset);
        }
        return sum;
    };
    const double usual = std::ranges::min(offsets, {}, std::bind_front(loss, false, samples.size()));
    const double offset = std::ranges::min(offsets, {}, std::bind_front(loss, true, results.size()));
    Effect effect{.passes = true,
                  .offset = offset == usual ? 0 : Answer(offset),
                  .gain = 1 - loss(true, results.size(), offset) / loss(false, results.size(), usual)};
    for (std::size_t i = 0; i < results.size(); ++i) {
        const double before = samples[i].result.error;
        const double now = results[i].error;
        if (before == 0) {
            effect.broken += int(now != 0);
        } else {
            ++effect.failing;
            effect.mended += int(now == 0);
            effect.nearer += int(std::abs(now) < std::abs(before));
        }
        effect.harmsOther = effect.harmsOther || (results[i].harmsOther && !samples[i].result.harmsOther);
        if (samples[i].realistic) {
            effect.passes = effect.passes && now == 0 && !results[i].harmsOther;
            effect.offset = now == offset ? effect.offset : 0;
        }
    }
    effect.passes = effect.passes && effect.mended > 0;
    // Some constant is nearer than another, which says nothing.
    effect.gain = givesOneNumber(samples, results) ? std::min(effect.gain, 0.0) : effect.gain;
    // Mostly it has only cut the other part short.
    effect.gain *= effect.harmsOther && effect.gain > 0 ? 0.25 : 1;
    return effect;
}

} // namespace glowgrid::debug::locate
