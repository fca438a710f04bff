#pragma once

#include "services/solver/check.h"
#include "state/simulation/controller.h"

#include <QWidget>

namespace Ui {
class ProgramPage;
}

namespace glowgrid {

/// Runs the user's solver when they ask, and opens the smallest grid that it gets wrong.
class ProgramPage : public QWidget {
    Q_OBJECT
public:
    explicit ProgramPage(Controller& controller);
    ~ProgramPage() override;

private:
    /// The fields that are remembered between runs of the application.
    QList<QWidget*> remembered() const;
    QString folder() const;
    void check();
    void describe(const debug::CheckResult& result, const QString& subject, debug::Part part);

    Controller& controller_;
    std::unique_ptr<Ui::ProgramPage> ui_;
    /// Of the last document that had a file.
    QString gridFolder_;
    /// The user's own grid, which a check from its failing grid's tab goes on meaning.
    QPointer<Document> input_;
    std::optional<Grid> failing_;
    /// A result opens its grid only if the user has not moved on from this one.
    QPointer<Document> startedOn_;
    Worker worker_;
};

} // namespace glowgrid
