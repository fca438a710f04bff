#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>

namespace glowgrid {

/// Keeps the last value that nobody needs any more, for its memory. On the largest grid the system takes
/// longer to hand out fresh memory than a frame takes to fill it.
template <typename T>
class Recycler {
public:
    /// Any thread may be the last to let go of it.
    std::shared_ptr<const T> share(T value) const {
        return {new T(std::move(value)), [weak = std::weak_ptr(shelf_)](T* used) {
                    const std::unique_ptr<T> owned(used);
                    if (const std::shared_ptr<Shelf> shelf = weak.lock()) {
                        const std::scoped_lock lock(shelf->mutex);
                        shelf->spare = std::move(*used);
                    }
                }};
    }

    std::optional<T> take() {
        const std::scoped_lock lock(shelf_->mutex);
        return std::exchange(shelf_->spare, std::nullopt);
    }

private:
    struct Shelf {
        std::mutex mutex;
        std::optional<T> spare;
    };

    std::shared_ptr<Shelf> shelf_ = std::make_shared<Shelf>();
};

} // namespace glowgrid
