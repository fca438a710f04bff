#pragma once

#include "services/puzzle/teaching.h"
#include "window/editor/grid_view.h"

namespace glowgrid {

/// Draws a Search on the board: what is visited, what waits, and the latest pop.
class SearchOverlay : public Overlay {
public:
    /// Null shows nothing. Call it again after each seek.
    void show(const Search* search, bool coversCells);

    void paint(QPainter& painter, const Camera& camera) override;
    QString describe(Point cell) const override;

private:
    void paintFills(QPainter& painter, const Camera& camera) const;
    void paintMark(QPainter& painter, const QRectF& cell, const Search::Mark& mark) const;
    void paintPop(QPainter& painter, const Camera& camera) const;

    const Search* search_ = nullptr;
    bool coversCells_ = false;
    Search::Moment moment_;
    /// The marks of the cells that were last in view.
    Rect area_;
    Plane<Search::Mark> marks_;
};

} // namespace glowgrid
