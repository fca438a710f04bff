#pragma once

#include "services/export/film.h"
#include "services/render/board_painter.h"

namespace glowgrid::exporting {

/// The layout of an exported picture: the board, a margin with the entry's arrow, and the caption.
class Sheet {
public:
    /// Throws io::Error, which states the limit, for a picture too large for its format.
    Sheet(Size grid, const Options& options);

    QSize size() const { return size_; }
    Rect area() const { return area_; }
    int cell() const { return cell_; }
    QRect board() const {
        return {(size_.width() - area_.width * cell_) / 2, margin_, area_.width * cell_,
                area_.height * cell_};
    }

    /// The frame's scene in the sheet's palette.
    render::Scene sceneOf(const Frame& shot) const;
    /// `phase` runs from 0 to 1 through the tick, step or wave that leads up to the frame.
    QImage draw(const Frame& shot, double phase = 1);
    /// The same without what paintSurround() adds.
    QImage drawBoard(const Frame& shot, double phase = 1);
    /// Draws each shot in turn, and hands it over with the time for which it is shown.
    void play(const Film& film, const Control& control,
              const std::function<void(const QImage&, std::chrono::milliseconds)>& show);
    /// What lies on the margins.
    void paintSurround(QPainter& painter, const Frame& shot) const;

private:
    void paintCaption(QPainter& painter, const Frame& shot, const render::Scene& scene) const;

    const render::Palette* palette_;
    bool counts_;
    Rect area_;
    int cell_ = 1;
    bool blooms_ = true;
    int margin_ = 0;
    int captionHeight_ = 0;
    QSize size_;
    render::BoardPainter boardPainter_;
};

} // namespace glowgrid::exporting
