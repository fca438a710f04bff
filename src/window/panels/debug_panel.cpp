#include "window/panels/debug_panel.h"

#include "window/panels/number_page.h"
#include "window/panels/output_page.h"
#include "window/panels/program_page.h"

#include <QBoxLayout>
#include <QPushButton>

namespace glowgrid {

DebugPanel::DebugPanel(Editor& editor) : editor_(editor), output_(new OutputPage(editor)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    column->addLayout(row);
    addPage(*row, tr("Output"), tr("Compare what your solver printed (F2)"), output_);
    addPage(*row, tr("Number"), tr("Diagnose a wrong answer (F3)"), new NumberPage(editor.controller()));
    addPage(*row, tr("Program"), tr("Run your solver until it fails (F4)"),
            new ProgramPage(editor.controller()));
    switches_.button(0)->setChecked(true);
    connect(&switches_, &QButtonGroup::idClicked, this, [this](int page) { open(Page(page)); });
}

void DebugPanel::addPage(QLayout& switches, const QString& name, const QString& tip, QWidget* page) {
    auto* button = new QPushButton(name);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tip);
    switches.addWidget(button);
    switches_.addButton(button, int(pages_.size()));
    pages_ << page;
    layout()->addWidget(page);
    page->hide();
    connect(button, &QPushButton::toggled, page, &QWidget::setVisible);
    connect(page->findChild<Findings*>(), &Findings::offered, this, &DebugPanel::offered);
}

void DebugPanel::present(const Evidence& evidence) {
    if (evidence.needsBestEntry()) {
        editor_.controller().goToAnswer();
    }
    if (!evidence.output.isEmpty()) {
        open(Page::Output);
        output_->compareText(evidence.output);
    }
}

void DebugPanel::open(Page page) {
    switches_.button(int(page))->setChecked(true);
    pages_[int(page)]->setFocus(Qt::ShortcutFocusReason);
}

} // namespace glowgrid
