#pragma once

#include "glowgrid/beam/trace.h"

#include <bit>

namespace glowgrid::beam {

/// A bit for each of a batch of beams, in one cache line. The compiler vectorises the loops over its words.
struct alignas(64) Mask {
    static constexpr std::size_t bits = 512;
    static constexpr std::size_t length = bits / 64;

    static constexpr Mask all() {
        Mask mask;
        mask.words.fill(~std::uint64_t(0));
        return mask;
    }

    void set(std::size_t bit) { words[bit / 64] |= std::uint64_t(1) << (bit % 64); }
    Count at(std::size_t bit) const { return Count(words[bit / 64] >> (bit % 64)) & 1U; }
    friend Mask operator|(const Mask& one, const Mask& other) {
        Mask both;
        for (std::size_t i = 0; i < length; ++i) {
            both.words[i] = one.words[i] | other.words[i];
        }
        return both;
    }
    /// True if `other` has a bit that this lacks.
    bool lacksAnyOf(const Mask& other) const {
        std::uint64_t lacking = 0;
        for (std::size_t i = 0; i < length; ++i) {
            lacking |= other.words[i] & ~words[i];
        }
        return lacking != 0;
    }

    std::array<std::uint64_t, length> words{};
};

/// For each bit, how many of the added masks had it. At each binary digit one mask waits for a second, and
/// only then is there a carry to pass on, so a mask costs one full adder on average.
class MaskSum {
public:
    void add(const Mask& mask) {
        Mask carry = mask;
        const int carries = std::countr_one(added_);
        for (int digit = 0; digit < carries; ++digit) {
            for (std::size_t i = 0; i < Mask::length; ++i) {
                const std::uint64_t sum = sums_[digit].words[i];
                const std::uint64_t either = sum ^ waiting_[digit].words[i];
                sums_[digit].words[i] = either ^ carry.words[i];
                carry.words[i] = (either & carry.words[i]) | (~either & sum);
            }
        }
        waiting_[carries] = carry;
        ++added_;
    }

    Count at(std::size_t bit) const {
        Count count = 0;
        for (std::size_t digit = 0; (added_ >> digit) != 0; ++digit) {
            count += (sums_[digit].at(bit) + (waiting_[digit].at(bit) & Count(added_ >> digit))) << digit;
        }
        return count;
    }

private:
    static constexpr std::size_t digits = std::bit_width(Size{maxSide, maxSide}.area());

    std::array<Mask, digits> sums_;
    std::array<Mask, digits> waiting_;
    std::size_t added_ = 0;
};

} // namespace glowgrid::beam
