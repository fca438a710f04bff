#include "window/panels/program_page.h"

#include "services/puzzle/puzzle.h"
#include "state/settings/settings.h"
#include "ui_program_page.h"
#include "window/widgets/icons.h"

#include <QFileDialog>
#include <QMetaProperty>
#include <QProcess>

namespace glowgrid {
namespace {

QString settingOf(const QWidget& field) {
    return "solver/" + field.objectName();
}

} // namespace

ProgramPage::ProgramPage(Controller& controller)
    : controller_(controller), ui_(std::make_unique<Ui::ProgramPage>()), gridFolder_(QDir::currentPath()) {
    ui_->setupUi(this);
    ui_->progress->watch(worker_);
    ui_->browse->setIcon(icon("open"));
    ui_->options->hide();
    setFocusProxy(ui_->command);
    const QSettings settings;
    for (QWidget* field : remembered()) {
        if (const QVariant value = settings.value(settingOf(*field)); value.isValid()) {
            field->metaObject()->userProperty().write(field, value);
        }
    }
    // A setting that changes how the solver is run is never out of sight.
    connect(ui_->more, &QPushButton::toggled, ui_->options, &QWidget::setVisible);
    ui_->more->setChecked(!ui_->inputName->text().isEmpty() || !ui_->answerPattern->text().isEmpty());

    for (const QLineEdit* field : {ui_->command, ui_->folder, ui_->inputName, ui_->answerPattern}) {
        connect(field, &QLineEdit::returnPressed, this, &ProgramPage::check);
    }
    connect(ui_->check, &QPushButton::clicked, this, &ProgramPage::check);
    connect(ui_->browse, &QToolButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder to Run In"), folder());
        ui_->folder->setText(chosen.isEmpty() ? ui_->folder->text() : chosen);
    });
    connect(&worker_, &Worker::failed, ui_->findings, &Findings::showError);
    connect(ui_->progress, &ProgressStrip::cancelled, this,
            [this] { ui_->findings->addText(tr("Cancelled."), Findings::Look::Quiet); });
    connect(&controller, &Controller::answersChanged, this, [this] {
        const Document* const document = controller_.document();
        if (document != nullptr && !document->source().path.isEmpty()) {
            gridFolder_ = QFileInfo(document->source().path).path();
        }
        ui_->folder->setPlaceholderText(tr("Runs in %1").arg(gridFolder_));
    });
}

ProgramPage::~ProgramPage() = default;

QList<QWidget*> ProgramPage::remembered() const {
    return {ui_->command, ui_->folder, ui_->inputName, ui_->answerPattern, ui_->timeLimit};
}

QString ProgramPage::folder() const {
    return ui_->folder->text().isEmpty() ? gridFolder_ : ui_->folder->text();
}

void ProgramPage::check() {
    for (const QWidget* field : remembered()) {
        storeSetting(settingOf(*field), field->metaObject()->userProperty().read(field));
    }
    const debug::Solver solver{QProcess::splitCommand(ui_->command->text()), folder(), ui_->inputName->text(),
                               ui_->answerPattern->text(), std::chrono::seconds(ui_->timeLimit->value())};
    startedOn_ = controller_.document();
    if (!input_ || startedOn_->grid() != failing_) {
        input_ = startedOn_;
    }
    const GridPtr grid = input_->snapshot();
    const debug::CheckOptions chosen{.kind = grid->kind(),
                                     .part = debug::Part(ui_->part->currentIndex() + 1),
                                     .shape = debug::Shape(ui_->shape->currentIndex()),
                                     .size = grid->size()};
    ui_->findings->clear();
    ui_->progress->setText({});
    worker_.start([this, solver, chosen, subject = input_->source().name,
                   input = ui_->ownInput->isChecked() ? grid : nullptr](const Job& job) {
        debug::CheckOptions options = chosen;
        options.input = input ? std::optional(*input) : std::nullopt;
        const auto tell = [&](const debug::CheckProgress& progress) {
            job.deliver([this, text = progress.text] { ui_->progress->setText(text); });
        };
        job.deliver(
            [this, subject, part = options.part, result = debug::check(solver, options, job.control, tell)] {
                describe(result, subject, part);
            });
    });
}

void ProgramPage::describe(const debug::CheckResult& result, const QString& subject, debug::Part part) {
    using Look = Findings::Look;
    Findings& findings = *ui_->findings;
    ui_->intro->hide();
    findings.addText(tr("Checked from %1:").arg(subject), Look::Quiet);
    findings.addText(result.summary, result.failure ? Look::Bad : Look::Good);
    for (const QString& note : result.notes) {
        findings.addText(note, Look::Quiet);
    }
    if (!result.failure) {
        return;
    }
    const debug::Failure& failure = *result.failure;
    for (const debug::Mistake& mistake : failure.likely) {
        findings.addMistake(mistake);
    }
    findings.addListing(tr("Standard error"), failure.run.standardError, Findings::Lines::Wrapped);
    findings.addListing(tr("Standard output"), failure.run.standardOutput);
    const QString got = failure.run.answer ? QString::number(*failure.run.answer) : tr("no answer");
    Evidence evidence{
        failure.grid, part, tr("Failing %1").arg(toText(failure.grid.size())),
        tr("Part %1 on this grid: expected %2, got %3.").arg(int(part)).arg(failure.expected).arg(got)};
    findings.addButton(tr("Open the Failing Grid"),
                       [&findings, evidence] { emit findings.offered(evidence); });
    failing_ = failure.grid;
    if (!result.everAnswered) {
        ui_->more->setChecked(true);
    } else if (controller_.document() == startedOn_) {
        emit findings.offered(evidence);
    }
    if (failure.run.standardOutput.trimmed().contains('\n')) {
        evidence.output = QString::fromUtf8(failure.run.wholeOutput);
        findings.addButton(tr("Compare What It Printed"),
                           [&findings, evidence] { emit findings.offered(evidence); });
    }
}

} // namespace glowgrid
