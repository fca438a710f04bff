#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace glowgrid {

/// Thrown out of long work once its stop token is triggered.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// How a caller stops long work and hears how far it is. The default does neither.
struct Control {
    std::stop_token stop = {};
    /// Gets a fraction from 0 to 1, possibly very often, on the thread that called the work.
    std::function<void(double)> progress = {};

    void check() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }
    void report(double fraction) const {
        check();
        if (progress) {
            progress(fraction);
        }
    }
    /// For a part of the work whose own progress would mislead.
    Control quiet() const { return {stop}; }
};

} // namespace glowgrid
