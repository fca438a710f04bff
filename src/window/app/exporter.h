#pragma once

#include "services/export/options.h"
#include "window/app/workspace.h"
#include "window/editor/editor.h"

namespace glowgrid {

/// Pictures and tables of the current document, as the window shows it.
class Exporter : public QObject {
    Q_OBJECT
public:
    Exporter(Workspace& workspace, Editor& editor, Tasks& tasks)
        : workspace_(workspace), editor_(editor), tasks_(tasks) {}

    void exportPicture();
    void copyPicture();
    void exportTable(std::size_t index);

signals:
    void said(const QString& message);

private:
    using Write = std::function<void(const Grid&, const QString& path, const Control&)>;

    exporting::Options shown() const;
    std::optional<Time> askSteps(const QString& title, Time most) const;
    /// `ending` follows the document's name in the suggested file name.
    void writeFile(const QString& ending, const Write& write);

    Workspace& workspace_;
    Editor& editor_;
    Tasks& tasks_;
    const exporting::Format* lastFormat_ = exporting::formats().data();
};

} // namespace glowgrid
