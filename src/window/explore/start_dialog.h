#pragma once

#include "glowgrid/core/grid.h"
#include "services/jobs/worker.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;

namespace glowgrid::explore {

/// Some fields over a picture of the grid that they would make.
class StartDialog : public QDialog {
    Q_OBJECT
public:
    /// For any thread. It refuses with io::Error.
    using Make = std::function<Grid()>;

    StartDialog(QWidget* parent, const QString& title);

    QFormLayout& fields() const { return *fields_; }
    void propose(Make make);
    const Make& proposed() const { return make_; }

private:
    Make make_;
    QFormLayout* fields_;
    QLabel* preview_;
    QLabel* remark_;
    QPushButton* create_;
    Worker worker_;
};

} // namespace glowgrid::explore
