#pragma once

#include "glowgrid/editor/editor.h"

#include <QButtonGroup>

namespace glowgrid {

/// The three ways to find the fault in a user's own solver, one at a time.
class DebugPanel : public QWidget {
    Q_OBJECT
public:
    enum class Page : std::uint8_t { Output, Number, Program };

    explicit DebugPanel(Editor& editor);

    /// Also gives it the focus.
    void open(Page page);

signals:
    /// A grid to open, and a note on what to look for in it.
    void gridOffered(const glowgrid::Grid& grid, const QString& name, const QString& note);

private:
    void addPage(QLayout& switches, const QString& name, const QString& tip, QWidget* page);

    QButtonGroup switches_;
    QWidgetList pages_;
};

} // namespace glowgrid
