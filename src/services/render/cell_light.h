#pragma once

#include "services/render/bloom.h"
#include "services/render/cell_image.h"

#include <mutex>

namespace glowgrid::render {

/// From this many pixels a cell, each cell gets a picture, and the size must be a whole number.
inline constexpr int smallestSprite = 4;

/// Where the board lies in an image, and at which instant.
struct View {
    /// Pixels a cell; a value of snappedCell().
    double cell = 1;
    /// The board's corner, which may be outside the image.
    QPoint corner;
    /// The pixels that show cells. Only these give off light; the rest is the surround, which catches some.
    QRect window;
    /// From 0 to 1, through the tick, step or wave that leads up to the scene.
    double phase = 1;
    bool trails = true;
    bool blooms = true;
    /// The clock by which water and figures move.
    double seconds = 0;

    friend bool operator==(const View&, const View&) = default;
};

/// The light of a scene's cells in one View, before the bloom and the tone map.
class CellLight {
public:
    CellLight(const Scene& scene, const View& view);
    virtual ~CellLight() = default;

    /// Pixels a texel of the bloom.
    virtual double texel() const = 0;
    /// The light that blooms in row `y` of the texels, counted from the board's corner. `out` is for the
    /// texel in column `left`. Texels that the window does not touch are left alone.
    virtual void readBloomRow(int y, int left, Light* out) = 0;
    /// The window's part of a row of the image. Quickest with rising `y`.
    virtual void readRow(int y, Light* out) = 0;

protected:
    /// The squares of `pixels` a side, counted from the board's corner, that the window touches.
    Rect touched(double pixels, Size limit) const;
    /// Those in rows `first` to just before `end`.
    std::span<const Streak> streaksIn(int first, int end) const;
    HeadProgress headProgress() const;

    const Scene& scene_;
    const Style& style_;
    View view_;
    /// By Tint.
    std::array<Light, 256> lights_{};
};

/// The CellImages of one style at one size, kept from frame to frame. Threads may call of() side by side.
class CellImageCache {
public:
    void prepare(const Style& style, int side, double seconds);
    const CellImages& of(const Sprite& sprite);
    int sourceSide() const { return std::clamp(side_ / smallestSprite, 1, 8); }

private:
    const Style* style_ = nullptr;
    int side_ = 0;
    double seconds_ = 0;
    struct Entry {
        std::once_flag made;
        std::optional<CellImages> images;
    };
    std::map<Sprite, std::shared_ptr<Entry>> images_;
};

/// For cells of smallestSprite pixels or more, and for smaller ones.
std::unique_ptr<CellLight> spriteLight(const Scene& scene, const View& view, CellImageCache& cache);
std::unique_ptr<CellLight> pooledLight(const Scene& scene, const View& view);

} // namespace glowgrid::render
