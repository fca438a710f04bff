#include "window/explore/side_label.h"

#include "services/puzzle/what_if.h"
#include "window/explore/line.h"

#include <QStyle>

namespace glowgrid::explore {

SideLabel::SideLabel(const Page& page)
    : page_(page), title_(new Line("heading")), figures_(new Line("quiet")) {
    setObjectName("sideLabel");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 3, 8, 3);
    column->setSpacing(0);
    column->addWidget(title_);
    column->addWidget(figures_);
    connect(&page, &Page::changed, this, &SideLabel::refresh);
    connect(&page.document(), &Document::statusChanged, this, &SideLabel::refresh);
    refresh();
}

void SideLabel::setInHand(bool inHand) {
    setProperty("inHand", inHand);
    style()->polish(this);
    update();
}

void SideLabel::refresh() {
    const QString rules = rulesInWords(page_.document().grid());
    title_->setText(QStringLiteral("%1 · %2").arg(rules.isEmpty() ? tr("The puzzle's rules")
                                                                  : rules.left(1).toUpper() + rules.mid(1),
                                                  page_.document().source().name));
    const GridModel& model = page_.tab().model;
    QStringList figures;
    if (model.frame() != nullptr) {
        figures << model.frame()->caption;
    }
    if (model.results() != nullptr && model.results()->part2) {
        figures << tr("part 2: %1").arg(model.results()->part2->text());
    }
    figures.removeAll(QString());
    figures_->setText(figures.join(QStringLiteral(" · ")));
}

} // namespace glowgrid::explore
