#pragma once

#include "state/tab/tab.h"

#include <QTableView>

namespace glowgrid {

/// Every entry's score, sortable. Choosing a row fires its entry.
class EntryTable : public QTableView {
    Q_OBJECT
public:
    explicit EntryTable(Tab& tab);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void showEvent(QShowEvent* event) override;

private:
    class Model;
    void showScores();
    void markFired();

    const GridModel& model_;
    Simulation& simulation_;
    Model* rows_;
};

} // namespace glowgrid
