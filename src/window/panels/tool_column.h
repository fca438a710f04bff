#pragma once

#include "window/editor/editor.h"

#include <QButtonGroup>
#include <QFrame>

namespace glowgrid {

/// The tools, and a button for each value that the brush can hold: in one column, or two where one is too
/// tall.
class ToolColumn : public QFrame {
    Q_OBJECT
public:
    ToolColumn(Editor& editor, QWidgetList tools);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void makeBrushes();
    int heightWith(int columns) const;
    int columns() const { return height() >= heightWith(1) ? 1 : 2; }
    void arrange();

    Editor& editor_;
    QWidgetList tools_;
    QButtonGroup brushes_;
};

} // namespace glowgrid
