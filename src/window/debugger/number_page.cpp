#include "window/debugger/number_page.h"

#include "services/puzzle/what_if.h"
#include "ui_number_page.h"

namespace glowgrid {

NumberPage::NumberPage(const Tab& tab, ShowEvidence show)
    : tab_(tab), show_(std::move(show)), ui_(std::make_unique<Ui::NumberPage>()) {
    ui_->setupUi(this);
    offerParts(*ui_->part);
    ui_->progress->watch(worker_);
    setFocusProxy(ui_->answer);
    connect(ui_->answer, &QLineEdit::returnPressed, this, &NumberPage::diagnose);
    connect(ui_->diagnose, &QPushButton::clicked, this, &NumberPage::diagnose);
    connect(&worker_, &Worker::failed, ui_->findings, &Findings::showError);
    connect(&tab.document, &Document::edited, this, &NumberPage::withdraw);
    connect(&tab.model, &GridModel::concealmentChanged, this, &NumberPage::describe);
}

NumberPage::~NumberPage() = default;

void NumberPage::withdraw() {
    worker_.cancel();
    diagnosis_.reset();
    ui_->findings->clear();
    ui_->intro->show();
}

void NumberPage::diagnose() {
    withdraw();
    bool isNumber = false;
    const debug::Answer got = QLocale::c().toLongLong(ui_->answer->text().trimmed(), &isNumber);
    if (!isNumber) {
        ui_->findings->addText(tr("Type a whole number, such as 7421."), Findings::Look::Bad);
        ui_->answer->setFocus();
        return;
    }
    const QString rules = rulesInWords(tab_.document.grid());
    if (rules.isEmpty()) {
        judge(got);
        return;
    }
    ui_->intro->hide();
    ui_->findings->addText(
        tr("This grid has other rules: %1. A number can be judged only by the puzzle's own.").arg(rules));
    ui_->findings->addButton(tr("Judge by the Puzzle's Rules"), [this, got] {
        ui_->findings->clear();
        judge(got);
    });
}

void NumberPage::judge(debug::Answer got) {
    worker_.start(
        [this, got, grid = tab_.document.snapshot(), part = chosenPart(*ui_->part)](const Job& job) {
            job.deliver([this, diagnosis = debug::diagnose(*grid, part, got, job.control)] {
                diagnosis_ = diagnosis;
                describe();
            });
        });
}

void NumberPage::describe() {
    if (!diagnosis_) {
        return;
    }
    const debug::Diagnosis& diagnosis = *diagnosis_;
    ui_->intro->hide();
    ui_->findings->clear();
    if (!rulesInWords(tab_.document.grid()).isEmpty()) {
        ui_->findings->addText(tr("By the puzzle's own rules, not this grid's:"), Findings::Look::Heading);
    }
    ui_->findings->addText(tab_.model.concealment() == Concealment::None ? diagnosis.summary
                                                                         : diagnosis.nudge,
                           diagnosis.correct ? Findings::Look::Good : Findings::Look::Bad);
    for (const debug::Mistake& mistake : diagnosis.likely) {
        addMistake(*ui_->findings, mistake, show_);
    }
}

} // namespace glowgrid
