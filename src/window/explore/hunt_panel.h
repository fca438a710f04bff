#pragma once

#include "services/jobs/worker.h"
#include "services/puzzle/what_if.h"
#include "window/files/opener.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace glowgrid::explore {

/// Hunts for a record grid of any puzzle, under the page's rules if that is the page's puzzle.
class HuntPanel : public QWidget {
    Q_OBJECT
public:
    HuntPanel(Page& page, Opener& opener);

    static QString title() { return tr("Hunt"); }

private:
    struct Quarry {
        const Puzzle* puzzle;
        const HuntGoal* goal;
    };

    QWidget* makeForm();
    const Quarry& chosen() const;
    Rules rules() const;
    void followGoal();
    void followRules();
    void start();
    void showRecord(const Record& record, const QImage& picture);
    void setHunting(bool hunting);

    Page& page_;
    std::vector<Quarry> quarries_;
    /// What `record_` is of.
    const HuntGoal* hunted_ = nullptr;
    Record record_;

    QComboBox* goal_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QSpinBox* allowance_;
    QSpinBox* seconds_;
    QLabel* allowanceName_;
    QLabel* rules_;
    QFormLayout* fields_ = nullptr;
    QWidget* form_ = nullptr;
    QPushButton* start_;
    QPushButton* open_;
    QProgressBar* bar_;
    QLabel* value_;
    QLabel* tried_;
    QLabel* picture_;

    /// Ends the hunt but not the job, which then delivers its result.
    std::stop_source stop_;
    Worker worker_;
};

} // namespace glowgrid::explore
