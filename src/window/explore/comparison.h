#pragma once

#include "services/puzzle/what_if.h"
#include "window/explore/difference_marks.h"
#include "window/tabs/workspace.h"

namespace glowgrid::explore {

class Line;
class SideLabel;

/// Two tabs side by side. It borrows both their views, and stands in whichever of their pages is current, so
/// every command is about the side that was last touched. Deleting it gives the views back.
class Comparison : public QWidget {
    Q_OBJECT
public:
    /// The grids are comparable, neither page is in another Comparison, and one of them is current.
    Comparison(Page& left, Page& right, Workspace& workspace, const Commands& commands);
    ~Comparison() override;

    /// Null if the page stands alone.
    static Comparison* of(const Page& page) { return qobject_cast<Comparison*>(page.view().parentWidget()); }
    /// Why the two cannot stand side by side; empty if they can.
    static QString obstacle(const Page& left, const Page& right);

    /// As soon as it is known.
    void goToParting();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeStrip(const Commands& commands);
    void watch(Page& page);
    void followWorkspace();
    void followEdit(Page& edited);
    void forgetParting();
    void findParting();
    void showParting(const Parting& parting);
    QString verdict() const;
    void describe();

    Workspace& workspace_;
    std::array<Page*, 2> pages_;
    std::array<SideLabel*, 2> labels_{};
    Line* summary_;
    std::unique_ptr<Link> link_;
    std::unique_ptr<DifferenceMarks> marks_;
    /// What the parting is, or is being, found for.
    Entry entry_;
    std::optional<Parting> parting_;
    QString failure_;
    bool goWhenFound_ = false;
    /// Lets a stroke pause before the search starts again.
    QTimer pause_;
    Worker worker_;
};

} // namespace glowgrid::explore
