#pragma once

#include "services/io/reader.h"
#include "state/document/examples.h"
#include "window/app/workspace.h"
#include "window/panels/dialogs.h"
#include "window/widgets/tasks.h"

namespace glowgrid {

/// Every way of getting a grid into a tab. A failure is a notice, and leaves the open tabs as they were.
class Opener : public QObject {
    Q_OBJECT
public:
    struct File {
        QString path;
        Entry entry = {};
    };

    Opener(Workspace& workspace, Tasks& tasks) : workspace_(workspace), tasks_(tasks) {}

    /// A file that is open already is shown instead.
    void openFiles(const QList<File>& files);
    void chooseFiles();
    void openText(const QString& text);
    void openStandardInput();
    void openExample(const Example& example);
    void openOffered(const Grid& grid, const QString& name, const QString& note);
    void create(const NewGrid& wanted);

signals:
    void opened(const QString& path);

private:
    Tab& add(io::Reading reading, Source source, const std::optional<Position>& position = {});
    /// For a grid that exists nowhere else, and so counts as unsaved.
    void addUnsaved(std::optional<io::Reading> reading, const QString& name);
    QString unusedName(const QString& name) const;

    Workspace& workspace_;
    Tasks& tasks_;
};

/// Tells what the reader did to get the document's grid, or withdraws an older account.
void postReading(Notices& notices, Document& document, const QStringList& sentences);

} // namespace glowgrid
