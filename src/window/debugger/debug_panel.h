#pragma once

#include "window/debugger/evidence.h"
#include "window/files/opener.h"

#include <QButtonGroup>

namespace glowgrid {

class OutputPage;
class SolverDebugger;

/// The two ways to find a solver's fault without running it, one at a time. Each tab has its own.
class DebugPanel : public QWidget {
    Q_OBJECT
public:
    enum class Way : std::uint8_t { Output, Number };

    DebugPanel(Page& page, const ShowEvidence& show, QAction& debugSolver);
    static DebugPanel& of(const Page& page) { return *page.findChild<DebugPanel*>(); }

    /// Brings it into sight, with the focus.
    void open(Way way);
    void compare(const QString& output);
    void forgetOutput();

private:
    void addWay(QLayout& switches, Way way, const QString& name, const QString& tip, QWidget* content);

    Page& page_;
    OutputPage* output_;
    QButtonGroup switches_;
    std::map<Way, QWidget*> ways_;
};

/// Gives every tab the panel, and the window its commands.
void addDebugger(Commands& commands, Workspace& workspace, Opener& opener, Tasks& tasks,
                 SolverDebugger& debugger);

} // namespace glowgrid
