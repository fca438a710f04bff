#include "window/panels/why_panel.h"

#include "services/puzzle/puzzle.h"

namespace glowgrid {

WhyPanel::WhyPanel(Editor& editor) : editor_(editor) {
    connect(&editor.controller(), &Controller::frameChanged, this, &WhyPanel::refresh);
    connect(&editor, &Editor::toolChanged, this, &WhyPanel::refresh);
}

void WhyPanel::refresh() {
    const Controller& controller = editor_.controller();
    if (controller.document() == nullptr) {
        return;
    }
    const Explanation* const why = controller.frame() ? controller.frame()->explanation.get() : nullptr;
    const QString hint = puzzleOf(controller.document()->grid().kind()).words.inspectHint;
    const QStringList wanted = why != nullptr ? why->sentences + QStringList{why->title, why->offerText}
                                              : QStringList{hint, QString::number(int(editor_.tool()))};
    if (std::exchange(written_, wanted) != wanted) {
        clear();
        why != nullptr ? explain(*why) : invite(hint);
        addKey();
    }
}

void WhyPanel::invite(const QString& hint) {
    addText(tr("Why this cell?"), Look::Heading);
    addText(hint, Look::Quiet);
    if (editor_.tool() == ToolKind::Inspect) {
        addText(tr("Click any cell, or move to it with the arrow keys."));
    } else {
        addButton(tr("Inspect a Cell"), [this] {
            editor_.setTool(ToolKind::Inspect);
            editor_.view().setFocus();
        });
    }
}

void WhyPanel::addKey() {
    const render::Style& style = puzzleOf(editor_.controller().document()->grid().kind()).style();
    addRule();
    for (const auto& [look, meaning] : style.key()) {
        addLegend(style, look, meaning);
    }
}

void WhyPanel::explain(const Explanation& why) {
    addText(why.title, Look::Heading);
    for (const QString& sentence : why.sentences) {
        addText(sentence);
    }
    if (why.offer) {
        addButton(why.offerText, [this, offer = *why.offer] {
            editor_.controller().go(offer);
            editor_.view().setFocus();
        });
    }
}

} // namespace glowgrid
