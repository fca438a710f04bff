#pragma once

#include "window/editor/editor.h"

class QLabel;
class QStatusBar;

namespace glowgrid {

/// Fills a status bar: the cell in hand, the simulation's progress, the selection, the size and the zoom.
class StatusLine : public QObject {
    Q_OBJECT
public:
    StatusLine(QStatusBar& bar, Editor& editor);

private:
    void refresh();
    QString readOut() const;

    Editor& editor_;
    QLabel* readOut_;
    QLabel* facts_;
    /// The cursor has moved since the pointer last did.
    bool followsCursor_ = false;
};

} // namespace glowgrid
