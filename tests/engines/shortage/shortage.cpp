#include "engines/shortage/shortage.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace glowgrid::test {
namespace {

/// The allocation that finds this at 0 fails.
std::atomic<long> countdown = -1;

void* allocate(std::size_t bytes, std::size_t alignment) {
    void* block = nullptr;
    if (countdown-- == 0 ||
        posix_memalign(&block, std::max(alignment, alignof(std::max_align_t)), bytes) != 0) {
        throw std::bad_alloc();
    }
    return block;
}

} // namespace

Shortage::Shortage(int allowed) {
    countdown = allowed;
}

Shortage::~Shortage() {
    countdown = -1;
}

bool Shortage::struck() const {
    return countdown < 0;
}

} // namespace glowgrid::test

void* operator new(std::size_t bytes) {
    return glowgrid::test::allocate(bytes, 1);
}
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return glowgrid::test::allocate(bytes, std::size_t(alignment));
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(bytes);
}
void operator delete(void* block) noexcept {
    std::free(block);
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    std::free(block);
}
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
    std::free(block);
}
