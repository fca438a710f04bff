#include "window/panels/brush_palette.h"

#include "services/puzzle/puzzle.h"

#include <QBoxLayout>
#include <QToolButton>

namespace glowgrid {

BrushPalette::BrushPalette(Editor& editor) : editor_(editor) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    for (int cell = 0; cell < std::ssize(alphabet(Kind::Octopus)); ++cell) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("brush%1").arg(cell));
        button->setProperty("look", "swatch");
        button->setCheckable(true);
        button->setIconSize({26, 26});
        buttons_.addButton(button, cell);
        column->addWidget(button);
    }
    connect(&buttons_, &QButtonGroup::idClicked, this, [this](int cell) { editor_.setBrush(Cell(cell)); });
    connect(&editor, &Editor::toolChanged, this, &BrushPalette::refresh);
}

void BrushPalette::refresh() {
    if (editor_.view().gridModel().document() == nullptr) {
        return;
    }
    buttons_.button(editor_.brush())->setChecked(true);
    const Kind kind = editor_.document().grid().kind();
    if (std::exchange(kind_, kind) == kind) {
        return;
    }
    const QStringList& names = puzzleOf(kind).words.cellNames;
    for (QAbstractButton* button : buttons_.buttons()) {
        const auto cell = Cell(buttons_.id(button));
        button->setVisible(cell < names.size());
        if (cell < names.size()) {
            const int side = qRound(button->iconSize().width() * devicePixelRatio());
            button->setIcon(
                QPixmap::fromImage(render::spriteImage(puzzleOf(kind).style(), {cell, {}}, side)));
            button->setAccessibleName(names[cell]);
            button->setToolTip(
                tr("Draw with: %1 (or type %2 at the cursor)").arg(names[cell]).arg(alphabet(kind)[cell]));
        }
    }
}

} // namespace glowgrid
