#pragma once

#include "window/debugger/evidence.h"
#include "window/files/opener.h"

#include <QButtonGroup>

namespace glowgrid {

class OutputPage;

/// The three ways to find the fault in a user's own solver, one at a time. Each tab has its own.
class DebugPanel : public QWidget {
    Q_OBJECT
public:
    enum class Way : std::uint8_t { Output, Number, Program };

    DebugPanel(Page& page, const ShowEvidence& show);
    static DebugPanel& of(const Page& page) { return *page.findChild<DebugPanel*>(); }

    /// Brings it into sight, with the focus.
    void open(Way way);
    /// Points at the fault, in the tab of the evidence's own grid.
    void present(const Evidence& evidence);

private:
    void addWay(QLayout& switches, Way way, const QString& name, const QString& tip, QWidget* content);

    Page& page_;
    OutputPage* output_;
    QButtonGroup switches_;
    std::map<Way, QWidget*> ways_;
};

/// Gives every tab the panel, and the window its commands.
void addDebugger(Commands& commands, Workspace& workspace, Opener& opener, Tasks& tasks);

} // namespace glowgrid
