#pragma once

#include "state/solver/solver_run.h"
#include "window/debugger/loop_overlay.h"
#include "window/tabs/page.h"

namespace Ui {
class VerdictPanel;
}

namespace glowgrid {

/// Stands beside the board of the solver's tab, and tells what the run has found. What it says of the grid
/// goes as soon as that is edited.
class VerdictPanel : public QWidget {
    Q_OBJECT
public:
    VerdictPanel(Page& page, SolverRun& run, Tasks& tasks);
    ~VerdictPanel() override;

    Page& page() const { return page_; }
    /// The grid with which the tab was opened.
    const Grid& grid() const { return *grid_; }
    /// A sentence on that grid, for when the solver does not fail on it.
    void setCaption(const QString& caption);

signals:
    void commandWanted();
    void failingGridWanted();
    void testWanted();

private:
    bool edited() const { return page_.document().grid() != *grid_; }
    void write();
    void writeVerdict();
    void writeFault(const debug::Fault& fault);
    void writeOtherPart(debug::Part part);
    void writeAnswers();

    Page& page_;
    SolverRun& run_;
    Tasks& tasks_;
    GridPtr grid_;
    QString caption_;
    /// Empty until they are asked for.
    QString answers_;
    /// The Output page shows what this run printed.
    bool compared_ = false;
    std::unique_ptr<Ui::VerdictPanel> ui_;
    LoopOverlay loop_;
};

} // namespace glowgrid
