#include "window/teaching/passing_panel.h"

#include "window/widgets/panel_title.h"
#include "window/widgets/plain_text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace glowgrid {

PassingPanel::PassingPanel(Page& page, const QString& name, Page::Room room)
    : page_(page), heading_(plainLabel(name)) {
    heading_->setProperty("look", "heading");
    heading_->setMinimumWidth(1);
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(closeButton(tr("Close This Panel"), [this] { dismiss(); }), 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(7);
    column->addLayout(top);
    page.addPanel(this, name, room);
}

void PassingPanel::dismiss() {
    if (!std::exchange(dismissed_, true)) {
        listener_.reset();
        release();
        page_.removePanel(*this);
    }
}

void PassingPanel::setHeading(const QString& text) {
    heading_->setText(text);
}

void PassingPanel::add(QWidget* widget) {
    layout()->addWidget(widget);
}

QWidget* PassingPanel::addRow(const QWidgetList& widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    add(holder);
    return holder;
}

void addNote(Findings& findings, const QString& note) {
    constexpr qsizetype longestLabel = 1'500;
    note.size() > longestLabel ? findings.addListing({}, note, Findings::Lines::Wrapped)
                               : findings.addText(note);
}

} // namespace glowgrid
