#pragma once

#include "window/tabs/workspace.h"

#include <QShortcut>

namespace glowgrid {

/// The current page alone on the whole screen, for a class.
class Presentation : public QObject {
    Q_OBJECT
public:
    /// `surroundings` are hidden while it lasts.
    Presentation(Commands& commands, Workspace& workspace, Toolbox& toolbox, QWidgetList surroundings);

private:
    void toggle();
    void dressPage();

    Workspace& workspace_;
    Toolbox& toolbox_;
    QWidgetList surroundings_;
    QShortcut* escape_;
    /// Set while presenting.
    std::optional<ToolKind> toolBefore_;
};

} // namespace glowgrid
