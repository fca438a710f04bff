#pragma once

#include "glowgrid/core/memory.h"

#include <cassert>
#include <cstdint>
#include <memory>

namespace glowgrid::beam {

/// A vector whose greatest size is known beforehand. A push never checks or moves anything, so no push
/// holds up a cancellation, and room that is never reached costs only address space.
template <typename T>
class Stack {
public:
    explicit Stack(std::size_t capacity)
        : items_(std::make_unique_for_overwrite<T[]>(capacity)), top_(items_.get()), limit_(top_ + capacity) {
        preferHugePages(top_, capacity * sizeof(T));
    }

    std::uint32_t size() const { return std::uint32_t(top_ - items_.get()); }
    bool empty() const { return top_ == items_.get(); }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    const T& top() const { return top_[-1]; }
    std::span<const T> between(std::size_t first, std::size_t end) const {
        return {items_.get() + first, end - first};
    }
    std::span<const T> above(std::size_t height) const { return between(height, size()); }

    void push(const T& item) { pushIf(true, item); }
    /// Without a branch. There must be room for the item either way.
    void pushIf(bool wanted, const T& item) {
        assert(top_ < limit_);
        *top_ = item;
        top_ += int(wanted);
    }
    T pop() { return *--top_; }
    void truncate(std::size_t height) { top_ = items_.get() + height; }

private:
    std::unique_ptr<T[]> items_;
    T* top_;
    T* limit_;
};

} // namespace glowgrid::beam
