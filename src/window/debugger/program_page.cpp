#include "window/debugger/program_page.h"

#include "services/puzzle/puzzle.h"
#include "state/settings/settings.h"
#include "ui_program_page.h"
#include "window/dialogs/questions.h"
#include "window/widgets/icons.h"

#include <QDir>
#include <QMetaProperty>
#include <QProcess>

namespace glowgrid {
namespace {

QString settingOf(const QWidget& field) {
    return "solver/" + field.objectName();
}

} // namespace

ProgramPage::ProgramPage(const Document& document, ShowEvidence show)
    : document_(document), show_(std::move(show)), ui_(std::make_unique<Ui::ProgramPage>()) {
    ui_->setupUi(this);
    offerParts(*ui_->part);
    ui_->progress->watch(worker_);
    ui_->shape->addItem(tr("Like the puzzle"), QVariant::fromValue(debug::Shape::LikeThePuzzle));
    ui_->shape->addItem(tr("Any shape"), QVariant::fromValue(debug::Shape::Any));
    ui_->shape->addItem(tr("Only this size"), QVariant::fromValue(debug::Shape::Fixed));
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
        askPaths(this, tr("Folder to Run In"), folder(), Wanted::Folder,
                 [this](const QStringList& chosen) { ui_->folder->setText(chosen.front()); });
    });
    connect(&worker_, &Worker::failed, ui_->findings, &Findings::showError);
    connect(ui_->progress, &ProgressStrip::cancelled, this,
            [this] { ui_->findings->addText(tr("Cancelled."), Findings::Look::Quiet); });
    connect(&document, &Document::edited, this, &ProgramPage::withdraw);
    ui_->folder->setPlaceholderText(tr("Runs beside the grid"));
}

ProgramPage::~ProgramPage() = default;

QList<QWidget*> ProgramPage::remembered() const {
    return {ui_->command, ui_->folder, ui_->inputName, ui_->answerPattern, ui_->timeLimit};
}

QString ProgramPage::folder() const {
    const QString& path = document_.source().path;
    return !ui_->folder->text().isEmpty() ? ui_->folder->text()
                                          : (path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path());
}

void ProgramPage::withdraw() {
    worker_.cancel();
    ui_->findings->clear();
    ui_->intro->show();
}

void ProgramPage::check() {
    for (const QWidget* field : remembered()) {
        storeSetting(settingOf(*field), field->metaObject()->userProperty().read(field));
    }
    const debug::Solver solver{QProcess::splitCommand(ui_->command->text()), folder(), ui_->inputName->text(),
                               ui_->answerPattern->text(), std::chrono::seconds(ui_->timeLimit->value())};
    const GridPtr grid = document_.snapshot();
    const debug::CheckOptions chosen{.kind = grid->kind(),
                                     .part = chosenPart(*ui_->part),
                                     .shape = ui_->shape->currentData().value<debug::Shape>(),
                                     .size = grid->size()};
    ui_->findings->clear();
    ui_->progress->setText({});
    worker_.start([this, solver, chosen,
                   input = ui_->ownInput->isChecked() ? grid : nullptr](const Job& job) {
        debug::CheckOptions options = chosen;
        options.input = input ? std::optional(*input) : std::nullopt;
        const auto tell = [&](const debug::CheckProgress& progress) {
            job.deliver([this, text = progress.text] { ui_->progress->setText(text); });
        };
        job.deliver([this, part = options.part, result = debug::check(solver, options, job.control, tell)] {
            describe(result, part);
        });
    });
}

void ProgramPage::describe(const debug::CheckResult& result, debug::Part part) {
    using Look = Findings::Look;
    Findings& findings = *ui_->findings;
    ui_->intro->hide();
    findings.addText(result.summary, result.failure ? Look::Bad : Look::Good);
    for (const QString& note : result.notes) {
        findings.addText(note, Look::Quiet);
    }
    if (!result.failure) {
        return;
    }
    const debug::Failure& failure = *result.failure;
    for (const debug::Mistake& mistake : failure.likely) {
        addMistake(findings, mistake, show_);
    }
    findings.addListing(tr("Standard error"), failure.run.standardError, Findings::Lines::Wrapped);
    findings.addListing(tr("Standard output"), failure.run.standardOutput);
    const QString got = failure.run.answer ? QString::number(*failure.run.answer) : tr("no answer");
    Evidence evidence{
        failure.grid, part, tr("Failing %1").arg(toText(failure.grid.size())),
        tr("Part %1 on this grid: expected %2, got %3.").arg(int(part)).arg(failure.expected).arg(got)};
    findings.addButton(tr("Open the Failing Grid"), [this, evidence] { show_(evidence); });
    if (!result.everAnswered) {
        ui_->more->setChecked(true);
    } else if (isVisible()) {
        show_(evidence);
    }
    if (failure.run.standardOutput.trimmed().contains('\n')) {
        evidence.output = QString::fromUtf8(failure.run.wholeOutput);
        findings.addButton(tr("Compare What It Printed"), [this, evidence] { show_(evidence); });
    }
}

} // namespace glowgrid
