#pragma once

#include "state/document/file_watch.h"
#include "state/document/recovery.h"
#include "window/editor/grid_view.h"
#include "window/widgets/notices.h"

class QTabBar;

namespace glowgrid {

/// An open document, with what guards it and where the user left it.
struct Tab {
    Tab(Grid grid, Source source, std::shared_ptr<RecoveryFile> recovery);

    Document document;
    Autosave autosave;
    FileWatch watch;
    /// The file holds a version that the user has not agreed to replace.
    bool conflicts = false;

    Position position;
    GridView::Place place = {};
    double speed;
};

/// The open documents. It points the one view and the one controller at whichever is current.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace(QTabBar& bar, GridView& view, Controller& controller, Notices& notices);

    /// In the order of the tab bar.
    const std::vector<std::unique_ptr<Tab>>& tabs() const { return tabs_; }
    /// Null while the gallery is shown.
    Tab* current() const { return current_; }
    Position positionOf(const Tab& tab) const;
    Tab* find(const std::function<bool(const Source&)>& matches) const;

    /// Where file dialogs start: beside the current document, or else the last one that has a file.
    QString folder() const;
    /// In folder(), the current document's name with `ending` in place of its suffix.
    QString suggestPath(const QString& ending) const;

    /// Makes it current. Without a position it opens where its kind starts.
    Tab& add(Grid grid, Source source, const std::optional<Position>& position = {},
             std::shared_ptr<RecoveryFile> recovery = RecoveryFile::create());
    /// Asks nothing and keeps nothing: Saver::close() is the guarded way.
    void remove(Tab& tab);
    void show(Tab* tab);
    /// Shows the tab this many places on from the bar's.
    void cycle(int by);

signals:
    void added(glowgrid::Tab& tab);
    /// Which tabs there are, which is current, or the status of one.
    void changed();
    void closeRequested(glowgrid::Tab& tab);

private:
    int indexOf(const Tab& tab) const;
    void label(const Tab& tab);

    QTabBar& bar_;
    GridView& view_;
    Controller& controller_;
    Notices& notices_;
    std::vector<std::unique_ptr<Tab>> tabs_;
    Tab* current_ = nullptr;
};

} // namespace glowgrid
