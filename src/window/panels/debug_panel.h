#pragma once

#include "window/editor/editor.h"
#include "window/panels/findings.h"

#include <QButtonGroup>

namespace glowgrid {

class OutputPage;

/// The three ways to find the fault in a user's own solver, one at a time.
class DebugPanel : public QWidget {
    Q_OBJECT
public:
    enum class Page : std::uint8_t { Output, Number, Program };

    explicit DebugPanel(Editor& editor);

    /// Also gives it the focus.
    void open(Page page);

    /// Points at the fault, once the evidence's grid is the current document.
    void present(const Evidence& evidence);

signals:
    void offered(const glowgrid::Evidence& evidence);

private:
    void addPage(QLayout& switches, const QString& name, const QString& tip, QWidget* page);

    Editor& editor_;
    OutputPage* output_;
    QButtonGroup switches_;
    QWidgetList pages_;
};

} // namespace glowgrid
