#pragma once

#include "window/app/workspace.h"
#include "window/widgets/tasks.h"

namespace glowgrid {

/// Keeps documents and their files in step, and lets neither be lost unasked. A false result means that the
/// user cancelled or the write failed.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Workspace& workspace, Tasks& tasks);

    bool save(Tab& tab);
    bool saveAs(Tab& tab);
    /// The one guard on leaving a document.
    bool mayLeave(Tab& tab);
    void close(Tab& tab);

signals:
    void saved(const QString& path);

private:
    void guard(Tab& tab);
    bool write(Tab& tab, const QString& path);
    void followDisk(Tab& tab);
    void reload(Tab& tab);

    Workspace& workspace_;
    Tasks& tasks_;
};

/// Asks where to save, starting at `suggestion` and adding its suffix to a name that has none.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace glowgrid
