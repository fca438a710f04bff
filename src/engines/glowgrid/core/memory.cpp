#include "glowgrid/core/memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace glowgrid {

void preferHugePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t(2) << 20U;
    if (std::align(hugePage, hugePage, block, bytes) != nullptr) {
        madvise(block, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace glowgrid
