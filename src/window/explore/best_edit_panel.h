#pragma once

#include "window/explore/edit_overlay.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace glowgrid {
class Findings;
class ProgressStrip;
} // namespace glowgrid

namespace glowgrid::explore {

/// What each change of a single cell would gain or lose, kept up to date for as long as the panel exists.
class BestEditPanel : public QWidget {
    Q_OBJECT
public:
    explicit BestEditPanel(Page& page);

    static QString title() { return tr("Best Edit"); }

private:
    std::optional<Cell> brush() const;
    void followPuzzle();
    void remap();
    void rechart();
    void describe();
    void giveUp(const QString& reason);

    Page& page_;
    EditOverlay overlay_;
    /// Both null unless they are true of the grid and `entry_`.
    std::shared_ptr<const EditMap> map_;
    std::shared_ptr<const EditChart> chart_;
    Entry entry_;

    QComboBox* tried_;
    QLabel* best_;
    QPushButton* apply_;
    ProgressStrip* progress_;
    Findings* legend_;
    Worker worker_;
};

} // namespace glowgrid::explore
