#pragma once

#include "services/jobs/worker.h"
#include "services/solver/check.h"
#include "state/document/document.h"
#include "window/debugger/evidence.h"

#include <QWidget>

namespace Ui {
class ProgramPage;
}

namespace glowgrid {

/// Runs the user's solver when they ask, and opens the smallest grid that it gets wrong.
class ProgramPage : public QWidget {
    Q_OBJECT
public:
    ProgramPage(const Document& document, ShowEvidence show);
    ~ProgramPage() override;

private:
    /// The fields that are remembered between runs of the application.
    QList<QWidget*> remembered() const;
    QString folder() const;
    void withdraw();
    void check();
    void describe(const debug::CheckResult& result, debug::Part part);

    const Document& document_;
    ShowEvidence show_;
    std::unique_ptr<Ui::ProgramPage> ui_;
    Worker worker_;
};

} // namespace glowgrid
