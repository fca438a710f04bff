#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace glowgrid::octopus {

/// An unsigned number of 128 bits, for compilers that have none of their own.
class WideCount {
public:
    constexpr WideCount(std::uint64_t value = 0) : low_(value) {}
    constexpr WideCount(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}
    /// The low 64 bits.
    constexpr explicit operator std::uint64_t() const { return low_; }

    friend constexpr WideCount operator+(WideCount a, WideCount b) {
        return {a.high_ + b.high_ + std::uint64_t(a.low_ + b.low_ < a.low_), a.low_ + b.low_};
    }
    friend constexpr WideCount operator-(WideCount a, WideCount b) {
        return a + WideCount(~b.high_, ~b.low_) + 1;
    }
    friend constexpr WideCount operator*(WideCount a, WideCount b) {
        WideCount product(a.low_ * b.high_, 0);
        for (; b.low_ != 0; b.low_ >>= 1U, a = a + a) {
            product += (b.low_ & 1U) != 0 ? a : 0;
        }
        return product;
    }
    constexpr WideCount& operator+=(WideCount other) { return *this = *this + other; }
    friend constexpr auto operator<=>(WideCount, WideCount) = default;
    friend std::string toString(WideCount count);

private:
    std::uint64_t high_ = 0;
    std::uint64_t low_;
};

/// 10^12 steps of a large grid pass 2^64 flashes.
#ifdef __SIZEOF_INT128__
__extension__ using Total = unsigned __int128;
#else
using Total = WideCount;
#endif
std::string toString(Total total);

} // namespace glowgrid::octopus
