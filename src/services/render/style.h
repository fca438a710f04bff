#pragma once

#include <QColor>
#include <QString>

#include <array>
#include <cstdint>
#include <vector>

class QPainter;

namespace glowgrid::render {

/// Everything about a cell that decides its picture. In a kind's own styles, a bare Cell is its own Look.
using Look = std::uint8_t;

/// What remains of a Look when cells are too small for a picture: 0 to `fullShade` where nothing is lit,
/// and `litShade` plus the lit share where something is.
using Shade = std::uint8_t;
inline constexpr Shade litShade = 128;
inline constexpr Shade fullShade = 127;

/// How one family of Looks is drawn.
class Style {
public:
    virtual ~Style() = default;

    /// Fills the square from (0, 0) to (side, side). Plain shapes only, so that SVG gets the same picture.
    virtual void paint(QPainter& painter, Look look, int side) const = 0;
    /// What the simulation has done to the cell, in words; may be empty.
    virtual QString state(Look look) const = 0;
    /// The Looks that need explaining, each with its meaning.
    virtual std::vector<std::pair<Look, QString>> key() const { return {}; }
    /// The same Looks with too little contrast to flicker.
    virtual const Style& softened() const { return *this; }

    Shade shade(Look look) const { return shades_[look]; }
    QRgb colour(Shade shade) const { return colours_[shade]; }

protected:
    std::array<Shade, 256> shades_{};
    std::array<QRgb, 256> colours_{};
};

} // namespace glowgrid::render
