#include "window/debugger/number_page.h"

#include "services/puzzle/what_if.h"
#include "ui_number_page.h"

namespace glowgrid {

NumberPage::NumberPage(const Document& document, ShowEvidence show)
    : document_(document), show_(std::move(show)), ui_(std::make_unique<Ui::NumberPage>()) {
    ui_->setupUi(this);
    offerParts(*ui_->part);
    ui_->progress->watch(worker_);
    setFocusProxy(ui_->answer);
    connect(ui_->answer, &QLineEdit::returnPressed, this, &NumberPage::diagnose);
    connect(ui_->diagnose, &QPushButton::clicked, this, &NumberPage::diagnose);
    connect(&worker_, &Worker::failed, ui_->findings, &Findings::showError);
    connect(&document, &Document::edited, this, &NumberPage::withdraw);
}

NumberPage::~NumberPage() = default;

void NumberPage::withdraw() {
    worker_.cancel();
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
    const QString rules = rulesInWords(document_.grid());
    if (rules.isEmpty()) {
        judge(got);
        return;
    }
    ui_->intro->hide();
    ui_->findings->addText(
        tr("This grid has other rules: %1. A number can be judged only by the puzzle's own.").arg(rules));
    ui_->findings->addButton(tr("Judge by the Puzzle's Rules"), [this, got] {
        ui_->findings->clear();
        ui_->findings->addText(tr("By the puzzle's own rules, not this grid's:"), Findings::Look::Heading);
        judge(got);
    });
}

void NumberPage::judge(debug::Answer got) {
    worker_.start([this, got, grid = document_.snapshot(), part = chosenPart(*ui_->part)](const Job& job) {
        job.deliver(
            [this, diagnosis = debug::diagnose(*grid, part, got, job.control)] { describe(diagnosis); });
    });
}

void NumberPage::describe(const debug::Diagnosis& diagnosis) {
    ui_->intro->hide();
    ui_->findings->addText(diagnosis.summary, diagnosis.correct ? Findings::Look::Good : Findings::Look::Bad);
    for (const debug::Mistake& mistake : diagnosis.likely) {
        addMistake(*ui_->findings, mistake, show_);
    }
}

} // namespace glowgrid
