#include "window/panels/status_line.h"

#include "services/puzzle/puzzle.h"
#include "window/widgets/plain_text.h"
#include "window/widgets/progress_strip.h"

#include <QStatusBar>

namespace glowgrid {

StatusLine::StatusLine(QStatusBar& bar, Editor& editor)
    : QObject(&bar), editor_(editor), readOut_(plainLabel()), facts_(plainLabel()) {
    Controller& controller = editor.controller();
    auto* progress = new ProgressStrip;
    progress->setFixedWidth(200);
    progress->watch({[&controller] { return controller.busy(); },
                     [&controller] { return controller.progress(); },
                     [&controller] { controller.cancel(); }});
    // Or the grid would jump each time that the strip appears.
    bar.setMinimumHeight(progress->sizeHint().height() + 6);
    readOut_->setObjectName("readOut");
    readOut_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    facts_->setProperty("look", "quiet");
    for (QLabel* label : {readOut_, facts_}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    bar.addWidget(readOut_, 1);
    bar.addPermanentWidget(progress);
    bar.addPermanentWidget(facts_);

    const GridView* const view = &editor.view();
    connect(view, &GridView::pointerMoved, this, [this, view] {
        followsCursor_ = followsCursor_ && !view->pointer();
        refresh();
    });
    connect(view, &GridView::cursorMoved, this, [this, view] {
        followsCursor_ = view->hasFocus() && view->cursor() != Point();
        refresh();
    });
    connect(view, &GridView::selectionMoved, this, &StatusLine::refresh);
    connect(view, &GridView::zoomed, this, &StatusLine::refresh);
    connect(&controller, &Controller::frameChanged, this, &StatusLine::refresh);
    connect(&controller, &Controller::answersChanged, this, &StatusLine::refresh);
}

QString StatusLine::readOut() const {
    const GridView& view = editor_.view();
    if (view.aimed()) {
        return view.describe(*view.aimed());
    }
    if (view.pointer() || followsCursor_) {
        return view.describe(view.pointer().value_or(view.cursor()));
    }
    return puzzleOf(editor_.document().grid().kind()).words.hint;
}

void StatusLine::refresh() {
    const GridView& view = editor_.view();
    if (view.gridModel().document() == nullptr) {
        readOut_->clear();
        facts_->clear();
        return;
    }
    const Grid& grid = editor_.document().grid();
    QStringList facts{
        puzzleOf(grid.kind()).words.title + ' ' + toText(grid.size()),
        tr("%1 px a cell").arg(view.camera().scale(), 0, 'g', view.camera().scale() < 10 ? 2 : 3)};
    if (const Rect selection = view.selection(); !selection.empty()) {
        facts.prepend(tr("%1 selected at %2").arg(toText(selection.size()), toText(selection.origin())));
    }
    readOut_->setText(readOut());
    facts_->setText(facts.join(QStringLiteral("   ·   ")));
}

} // namespace glowgrid
