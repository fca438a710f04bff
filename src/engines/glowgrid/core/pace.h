#pragma once

#include <cstddef>

namespace glowgrid {

/// Tells an inner loop when it has done enough since it last reported to its Control.
class Pace {
public:
    bool due(std::size_t work = 1) {
        done_ += work;
        if (done_ < workPerReport) {
            return false;
        }
        done_ = 0;
        return true;
    }

private:
    static constexpr std::size_t workPerReport = 1U << 14U;

    std::size_t done_ = 0;
};

} // namespace glowgrid
