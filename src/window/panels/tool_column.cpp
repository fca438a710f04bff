#include "window/panels/tool_column.h"

#include <QToolButton>

namespace glowgrid {
namespace {

constexpr int toolPitch = 32;
constexpr int toolMargin = 5;
constexpr int gapAboveBrushes = 10;

int rowsOf(qsizetype buttons, int columns) {
    return int(buttons + columns - 1) / columns;
}

} // namespace

ToolColumn::ToolColumn(Editor& editor, QWidgetList tools) : editor_(editor), tools_(std::move(tools)) {
    setObjectName("toolBox");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    for (QWidget* tool : tools_) {
        tool->setParent(this);
    }
    makeBrushes();
    connect(&brushes_, &QButtonGroup::idClicked, this, [this](int cell) { editor_.setBrush(Cell(cell)); });
    connect(&editor.toolbox(), &Toolbox::brushChanged, this,
            [this] { brushes_.button(editor_.brush())->setChecked(true); });
    connect(&editor.tab().model, &GridModel::modelReset, this, &ToolColumn::makeBrushes);
    connect(&editor.view(), &GridView::bareStyleChanged, this, &ToolColumn::makeBrushes);
}

void ToolColumn::makeBrushes() {
    constexpr int swatchSide = 26;
    qDeleteAll(brushes_.buttons());
    const Puzzle& puzzle = editor_.tab().model.puzzle();
    for (Cell cell = 0; const char symbol : alphabet(puzzle.kind)) {
        auto* button = new QToolButton(this);
        button->setObjectName(QStringLiteral("brush%1").arg(cell));
        button->setProperty("look", "swatch");
        button->setCheckable(true);
        button->setChecked(cell == editor_.brush());
        button->setIconSize({swatchSide, swatchSide});
        button->setIcon(QPixmap::fromImage(render::spriteImage(editor_.view().bareStyle(), {cell, {}},
                                                               qRound(swatchSide * devicePixelRatio()))));
        button->setAccessibleName(puzzle.words.cellNames[cell]);
        button->setToolTip(
            tr("Draw with: %1 (or type %2 at the cursor)").arg(puzzle.words.cellNames[cell]).arg(symbol));
        button->show();
        brushes_.addButton(button, cell++);
    }
    arrange();
}

int ToolColumn::heightWith(int columns) const {
    return 2 * toolMargin + gapAboveBrushes +
           toolPitch * (rowsOf(tools_.size(), columns) + rowsOf(brushes_.buttons().size(), columns));
}

QSize ToolColumn::minimumSizeHint() const {
    return {2 * toolMargin + toolPitch * columns() + 1, heightWith(2)};
}

void ToolColumn::arrange() {
    const auto place = [this](const auto& buttons, int top) {
        for (int i = 0; i < buttons.size(); ++i) {
            buttons[i]->setGeometry(toolMargin + i % columns() * toolPitch, top + i / columns() * toolPitch,
                                    toolPitch - 1, toolPitch - 1);
        }
    };
    place(tools_, toolMargin);
    place(brushes_.buttons(), toolMargin + gapAboveBrushes + toolPitch * rowsOf(tools_.size(), columns()));
    updateGeometry();
}

} // namespace glowgrid
