#include "window/debugger/solver_table.h"

#include "services/platform/confine.h"
#include "window/debugger/evidence.h"
#include "window/dialogs/questions.h"
#include "window/widgets/plain_text.h"
#include "window/widgets/progress_strip.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>

namespace glowgrid {

SolverTable::SolverTable(QWidget* parent, const QString& folder, std::vector<debug::SolverRow> rows)
    : QDialog(parent), folder_(folder), rows_(std::move(rows)), unconfined_(consentToRunUnconfined()) {
    setWindowTitle(asTitle(tr("Solvers in %1").arg(QFileInfo(folder).fileName())));
    resize(940, 480);
    table_->setAccessibleName(tr("Solvers"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    auto* progress = new ProgressStrip;
    progress->watch(worker_);
    auto* problem = new Findings;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* const judge = buttons->addButton(tr("&Judge All"), QDialogButtonBox::ActionRole);
    QPushButton* const one = buttons->addButton(tr("&Debug This One…"), QDialogButtonBox::ActionRole);
    QPushButton* const save = buttons->addButton(tr("&Save as CSV…"), QDialogButtonBox::ActionRole);
    judge->setDefault(true);
    auto* column = new QVBoxLayout(this);
    const QString intro = tr("This folder holds %1 solvers. Judge All runs each in the usual way for its "
                             "language, in a scratch copy.")
                              .arg(rows_.size());
    for (QWidget* widget :
         QWidgetList{plainLabel(intro), table_, locate_, unconfined_, progress, problem, buttons}) {
        column->addWidget(widget);
    }
    const auto choose = [this] {
        const QString path = rows_[std::size_t(table_->currentRow())].path;
        reject();
        emit chosen(path);
    };
    connect(judge, &QPushButton::clicked, this, &SolverTable::judgeAll);
    connect(one, &QPushButton::clicked, this, choose);
    connect(table_, &QTableWidget::doubleClicked, this, choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &worker_, &Worker::cancel);
    connect(&saver_, &Worker::failed, problem, &Findings::showError);
    connect(save, &QPushButton::clicked, this, [this] {
        askSavePath(this, tr("Save the Table"), QDir(folder_).filePath("verdicts.csv"), {tr("CSV (*.csv)")},
                    [this](const QString& path) {
                        saver_.start([path, rows = rows_, withLines = withLines_](const Job&) {
                            debug::saveTable(path, rows, withLines);
                        });
                    });
    });
    judge->setEnabled(platform::whyNotConfinable().isEmpty());
    connect(unconfined_, &QCheckBox::toggled, judge, &QWidget::setEnabled);
    fill();
    table_->setCurrentCell(0, 0);
    judge->setFocus();
}

void SolverTable::judgeAll() {
    withLines_ = locate_->isChecked();
    for (debug::SolverRow& row : rows_) {
        row = {row.path, row.how};
    }
    fill();
    const debug::DebugJob options{.how = {},
                                  .unconfined = unconfined_->isChecked(),
                                  .locate =
                                      withLines_ ? std::optional(debug::LocateJob().budget) : std::nullopt};
    worker_.start([this, options, rows = rows_](const Job& job) mutable {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            job.control.report(double(i) / double(rows.size()));
            rows[i] = debug::judged(rows[i], options, job.control.quiet());
            job.deliver([this, rows] {
                rows_ = rows;
                fill();
            });
        }
    });
}

void SolverTable::fill() {
    const QStringList headings = debug::tableHeadings(withLines_);
    table_->setColumnCount(int(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setRowCount(int(rows_.size()));
    for (int y = 0; y < table_->rowCount(); ++y) {
        QStringList cells = debug::tableCells(rows_[std::size_t(y)], withLines_);
        cells.front() = QDir(folder_).relativeFilePath(cells.front());
        for (int x = 0; x < cells.size(); ++x) {
            table_->setItem(y, x, new QTableWidgetItem(cells[x]));
            table_->item(y, x)->setToolTip(asToolTip(cells[x]));
        }
    }
    table_->horizontalHeader()->setMaximumSectionSize(width() / 3);
    table_->resizeColumnsToContents();
}

} // namespace glowgrid
