#pragma once

#include "state/stamps/stamp_shelf.h"
#include "window/tabs/workspace.h"

#include <QListWidget>
#include <QPushButton>

namespace glowgrid {

/// The puzzle's stamps and the user's own. Choosing one takes it up as the tool.
class StampPanel : public QWidget {
    Q_OBJECT
public:
    /// Made on first use.
    static StampPanel& open(Page& page);

    /// Asks for a name.
    void keepSelection();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    explicit StampPanel(Page& page);

    /// Reads the shelf again, after `change` to it.
    void refresh(const std::function<void(const Control&)>& change = {});
    void list(std::vector<StampShelf::Kept> stamps, const QList<QImage>& pictures);
    void takeUp(int row);
    void deleteChosen();
    void followChoice();

    Page& page_;
    std::vector<StampShelf::Kept> stamps_;
    QListWidget* list_ = new QListWidget;
    QPushButton* keep_ = new QPushButton(tr("Keep Selection…"));
    QPushButton* delete_ = new QPushButton(tr("Delete"));
    Worker worker_;
};

void addStamps(Commands& commands, Workspace& workspace);

} // namespace glowgrid
