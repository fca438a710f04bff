#pragma once

#include "services/mistakes/diagnose.h"
#include "state/simulation/controller.h"

#include <QWidget>

namespace Ui {
class NumberPage;
}

namespace glowgrid {

/// Names the known mistakes that give a user's wrong answer on the open grid.
class NumberPage : public QWidget {
    Q_OBJECT
public:
    explicit NumberPage(Controller& controller);
    ~NumberPage() override;

private:
    void diagnose();
    void describe(const QString& gridName, const debug::Diagnosis& diagnosis);

    Controller& controller_;
    std::unique_ptr<Ui::NumberPage> ui_;
    /// Withdraws the findings when their grid is edited.
    QMetaObject::Connection expiry_;
    Worker worker_;
};

} // namespace glowgrid
