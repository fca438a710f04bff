#include "window/debugger/solver_dialog.h"

#include "services/platform/confine.h"
#include "ui_solver_dialog.h"
#include "window/debugger/evidence.h"
#include "window/dialogs/questions.h"
#include "window/widgets/plain_text.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>

namespace glowgrid {

SolverDialog::SolverDialog(QWidget* parent, Offer offer, const SolverRun& run)
    : QDialog(parent), offer_(std::move(offer)), run_(run), ui_(std::make_unique<Ui::SolverDialog>()),
      unconfined_(consentToRunUnconfined()) {
    ui_->setupUi(this);
    const SolverSetup& setup = offer_.setup;
    ui_->name->setText(setup.name().isEmpty() ? tr("Choose your solver, or drop it here") : setup.name());
    ui_->command->setText(setup.how.line());
    ui_->build->setText(setup.how.build);
    ui_->folder->setText(setup.how.folder);
    ui_->longestRun->setValue(int(setup.longestRun / std::chrono::seconds(1)));
    ui_->followSaves->setChecked(setup.followsSaves);
    ui_->useOpenGrid->setText(
        asMenuText(tr("The project has no input: use “%1”").arg(io::shortened(offer_.inputName))));
    ui_->useOpenGrid->setChecked(offer_.inputChosen);
    ui_->form->setRowVisible(ui_->useOpenGrid, offer_.input.has_value());
    const bool confined = platform::whyNotConfinable().isEmpty();
    ui_->form->addRow(unconfined_);
    ui_->form->setRowVisible(unconfined_, !confined);
    if (!confined) {
        ui_->intro->setText(
            tr("Glowgrid will run the command on many grids, in a scratch copy of the project."));
    }
    ui_->openAsGrid->setVisible(offer_.holdsGrid);
    ui_->progress->hide();
    ui_->findings->addText(setup.note, Findings::Look::Quiet);
    if (setup.how.command.empty() && !setup.origin.isEmpty()) {
        ui_->findings->addText(tr("Glowgrid knows no usual way to run this. Type the command that you use."));
    }
    (setup.name().isEmpty() ? static_cast<QWidget*>(ui_->chooseFile) : ui_->command)->setFocus();

    for (QLineEdit* field : {ui_->command, ui_->build, ui_->folder}) {
        field->setCursorPosition(0);
        field->setAcceptDrops(false);
        connect(field, &QLineEdit::textChanged, this, &SolverDialog::spellOutLongLines);
    }
    for (const auto& [button, wanted] :
         {std::pair(ui_->chooseFile, Wanted::File), {ui_->chooseFolder, Wanted::Folder}}) {
        connect(button, &QPushButton::clicked, this, [this, wanted = wanted] {
            askPaths(this, tr("Choose Your Solver"), ui_->folder->text(), wanted,
                     [this](const QStringList& paths) { chooseOther(paths.front()); });
        });
    }
    connect(ui_->openAsGrid, &QPushButton::clicked, this, [this] {
        reject();
        emit gridWanted(offer_.setup.origin);
    });
    connect(ui_->run, &QPushButton::clicked, this, &SolverDialog::confirm);
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(&run, &SolverRun::changed, this, &SolverDialog::followRun);
    connect(&run, &SolverRun::working, ui_->activity, &QLabel::setText);
}

SolverDialog::~SolverDialog() = default;

void SolverDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    spellOutLongLines();
}

void SolverDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void SolverDialog::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    chooseOther(event->mimeData()->urls().value(0).toLocalFile());
}

void SolverDialog::chooseOther(const QString& path) {
    reject();
    emit otherSolverChosen(path);
}

// What cannot be seen has not been confirmed.
void SolverDialog::spellOutLongLines() {
    constexpr int padding = 20;
    for (const auto& [field, whole] :
         {std::pair(ui_->command, ui_->wholeCommand), {ui_->build, ui_->wholeBuild}}) {
        whole->setText(field->text());
        ui_->form->setRowVisible(whole, field->fontMetrics().horizontalAdvance(field->text()) >
                                            field->width() - padding);
    }
    fitHeight();
}

void SolverDialog::fitHeight() {
    layout()->activate();
    setFixedHeight(layout()->totalHeightForWidth(width()));
}

SolverSetup SolverDialog::typedSetup() const {
    SolverSetup setup = offer_.setup;
    setup.how.setLine(ui_->command->text());
    if (setup.how.command.empty()) {
        throw io::Error(tr("Type the command that runs your solver, such as python3 day16.py."));
    }
    QString folder = ui_->folder->text().trimmed();
    if (folder == "~" || folder.startsWith("~/")) {
        folder.replace(0, 1, QDir::homePath());
    }
    if (!QFileInfo(folder).isDir()) {
        throw io::Error(folder.isEmpty() ? tr("Give the folder in which you run it.")
                                         : tr("There is no folder %1.").arg(folder));
    }
    setup.how.folder = QFileInfo(folder).canonicalFilePath();
    setup.how.build = ui_->build->text().trimmed();
    setup.origin =
        setup.origin.isEmpty() || setup.origin == offer_.setup.how.folder ? setup.how.folder : setup.origin;
    setup.longestRun = std::chrono::seconds(ui_->longestRun->value());
    setup.followsSaves = ui_->followSaves->isChecked();
    setup.unconfined = unconfined_->isChecked();
    if (unconfined_->isVisible() && !setup.unconfined) {
        throw io::Error(tr("Nothing was run. Tick the last box if you trust this solver."));
    }
    setup.note.clear();
    return setup;
}

void SolverDialog::confirm() {
    try {
        const SolverSetup setup = typedSetup();
        hasRun_ = true;
        emit confirmed(setup, ui_->useOpenGrid->isChecked() ? offer_.input : std::nullopt);
    } catch (const io::Error& error) {
        ui_->findings->showError(error);
        fitHeight();
    }
}

void SolverDialog::followRun() {
    if (!hasRun_) {
        return;
    }
    const bool running = run_.found().phase == SolverRun::Phase::Running;
    ui_->fields->setEnabled(!running);
    ui_->run->setEnabled(!running);
    ui_->progress->setVisible(running);
    ui_->intro->hide();
    ui_->findings->clear();
    addObstacle(*ui_->findings, run_.found());
    // With the focus on Cancel, a second Enter would undo the first.
    (running ? static_cast<QWidget*>(this) : ui_->command)->setFocus();
    fitHeight();
}

} // namespace glowgrid
