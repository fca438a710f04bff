#pragma once

#include "state/solver/solver_run.h"
#include "window/files/opener.h"

namespace glowgrid {

class SolverDialog;
class VerdictPanel;

/// Takes a user from a dropped solver to its verdict. One tab shows that, and closing the tab ends it all.
class SolverDebugger : public QObject {
    Q_OBJECT
public:
    SolverDebugger(Workspace& workspace, Opener& opener, Tasks& tasks);
    ~SolverDebugger() override;

    /// Offers to debug the first source file or folder among them, and opens the rest as grids.
    void openAny(QList<Opener::File> files);
    /// Offers to debug the solver in hand or, if there is none, the likeliest.
    void ask();

private:
    void offerPath(const QString& path);
    void offer(const std::function<SolverSetup(const Control&)>& find);
    void showDialog(const SolverSetup& setup, bool holdsGrid);
    void start(const SolverSetup& setup, const std::optional<Grid>& input);

    void followRun();
    void arrangeTab();
    void showGrid(const Grid& grid, const QString& name);
    void openTab(const Grid& grid, const QString& name);
    void restoreGrid();
    void dropPanel();
    bool tabIsOurs() const;
    void saveTest();

    void hideIfOwn(Page& page) const;

    Workspace& workspace_;
    Opener& opener_;
    Tasks& tasks_;
    SolverRun run_;
    QPointer<SolverDialog> dialog_;
    QPointer<VerdictPanel> panel_;
    /// The part whose fault the tab was last pointed at.
    std::optional<debug::Part> shown_;
    /// Whatever lies in one of these, or is one of these, is the user's own input.
    QStringList ownPlaces_;
    std::vector<Grid> ownGrids_;
};

} // namespace glowgrid
