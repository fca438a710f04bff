#pragma once

#include "glowgrid/beam/optics.h"

namespace glowgrid::beam {

/// A ray in one word, which holds its heading, column, row and tile index. Turning it and moving it on are
/// then a single addition.
class Head {
public:
    /// The difference between two heads.
    enum class Move : std::uint64_t { None };

    Head() = default;
    Head(Ray ray, int width)
        : word_(std::uint64_t(ray.heading) + (std::uint64_t(ray.at.x) << columnShift) +
                (std::uint64_t(ray.at.y) << rowShift) +
                (std::uint64_t(ray.at.y * width + ray.at.x) << indexShift)) {}

    Direction heading() const { return Direction(word_ & 3U); }
    std::size_t index() const { return word_ >> indexShift; }
    Ray ray() const {
        return {{int((word_ >> columnShift) % range), int((word_ >> rowShift) % range)}, heading()};
    }

    /// What isOutside() needs to know of a grid.
    static Move margin(Size size) {
        return Move((range - size.width) << columnShift | (range - size.height) << rowShift);
    }
    /// A coordinate of -1 sets the spare bit above it, and one past the far side does once the margin is
    /// added.
    bool isOutside(Move margin) const {
        return ((word_ | (*this + margin).word_) & (range << columnShift | range << rowShift)) != 0;
    }

    friend Move operator-(Head to, Head from) { return Move(to.word_ - from.word_); }
    friend Head operator+(Head head, Move move) {
        head.word_ += std::uint64_t(move);
        return head;
    }

private:
    static constexpr std::uint64_t range = std::uint64_t(2) * maxSide;
    static constexpr unsigned columnShift = 2;
    static constexpr unsigned rowShift = 17;
    static constexpr unsigned indexShift = 32;
    static_assert((2 * range) << columnShift == 1U << rowShift);

    std::uint64_t word_ = 0;
};

} // namespace glowgrid::beam
