#include "glowgrid/octopus/total.h"

#include <array>

namespace glowgrid::octopus {

std::string toString(WideCount count) {
    // Long division by ten, 32 bits at a time.
    constexpr std::uint64_t lowHalf = 0xffffffff;
    std::array parts{count.high_ >> 32U, count.high_ & lowHalf, count.low_ >> 32U, count.low_ & lowHalf};
    std::string digits;
    do {
        std::uint64_t rest = 0;
        for (std::uint64_t& part : parts) {
            part += rest << 32U;
            rest = part % 10;
            part /= 10;
        }
        digits.insert(digits.begin(), char('0' + rest));
    } while (parts != decltype(parts){});
    return digits;
}

#ifdef __SIZEOF_INT128__
std::string toString(Total total) {
    return toString(WideCount(std::uint64_t(total >> 64U), std::uint64_t(total)));
}
#endif

} // namespace glowgrid::octopus
