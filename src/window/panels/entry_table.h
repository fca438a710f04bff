#pragma once

#include "state/simulation/controller.h"

#include <QTableView>

namespace glowgrid {

/// Every entry's score, sortable. Choosing a row fires its entry.
class EntryTable : public QTableView {
    Q_OBJECT
public:
    explicit EntryTable(Controller& controller);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void showEvent(QShowEvent* event) override;

private:
    class Model;
    void showScores();
    void markFired();

    Controller& controller_;
    Model* model_;
};

} // namespace glowgrid
