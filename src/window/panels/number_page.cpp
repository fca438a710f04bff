#include "window/panels/number_page.h"

#include "ui_number_page.h"

namespace glowgrid {

NumberPage::NumberPage(Controller& controller)
    : controller_(controller), ui_(std::make_unique<Ui::NumberPage>()) {
    ui_->setupUi(this);
    ui_->progress->watch(worker_);
    setFocusProxy(ui_->answer);
    connect(ui_->answer, &QLineEdit::returnPressed, this, &NumberPage::diagnose);
    connect(ui_->diagnose, &QPushButton::clicked, this, &NumberPage::diagnose);
    connect(&worker_, &Worker::failed, ui_->findings, &Findings::showError);
}

NumberPage::~NumberPage() = default;

void NumberPage::diagnose() {
    const auto withdraw = [this] {
        worker_.cancel();
        ui_->findings->clear();
        ui_->intro->show();
    };
    withdraw();
    bool isNumber = false;
    const debug::Answer got = QLocale::c().toLongLong(ui_->answer->text().trimmed(), &isNumber);
    if (!isNumber) {
        ui_->findings->addText(tr("Type a whole number, such as 7421."), Findings::Look::Bad);
        ui_->answer->setFocus();
        return;
    }
    const Document* const document = controller_.document();
    disconnect(expiry_);
    expiry_ = connect(document, &Document::edited, this, withdraw);
    worker_.start([this, got, grid = document->snapshot(), name = document->source().name,
                   part = debug::Part(ui_->part->currentIndex() + 1)](const Job& job) {
        job.deliver([this, name, diagnosis = debug::diagnose(*grid, part, got, job.control)] {
            describe(name, diagnosis);
        });
    });
}

void NumberPage::describe(const QString& gridName, const debug::Diagnosis& diagnosis) {
    ui_->intro->hide();
    // Named, because the findings stay while their tiny grids are opened in other tabs.
    ui_->findings->addText(tr("On %1:").arg(gridName), Findings::Look::Quiet);
    ui_->findings->addText(diagnosis.summary, diagnosis.correct ? Findings::Look::Good : Findings::Look::Bad);
    for (const debug::Mistake& mistake : diagnosis.likely) {
        ui_->findings->addMistake(mistake);
    }
}

} // namespace glowgrid
