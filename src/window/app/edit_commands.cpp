#include "services/puzzle/puzzle.h"
#include "window/app/desk.h"
#include "window/widgets/action_button.h"

#include <QActionGroup>
#include <QUndoGroup>

namespace glowgrid {
namespace {

void wireUndo(Desk& desk) {
    auto* history = new QUndoGroup(&desk.editor);
    const auto update = [&ui = desk.ui, history] {
        ui.undoAction->setEnabled(history->canUndo());
        ui.redoAction->setEnabled(history->canRedo());
        nameAction(*ui.undoAction, Editor::tr("&Undo %1").arg(history->undoText()).trimmed());
        nameAction(*ui.redoAction, Editor::tr("&Redo %1").arg(history->redoText()).trimmed());
    };
    QObject::connect(history, &QUndoGroup::indexChanged, &desk.editor, update);
    update();
    desk.ui.redoAction->setShortcuts({desk.ui.redoAction->shortcut(), Qt::CTRL | Qt::Key_Y});
    desk.on(desk.ui.undoAction, [history, toast = desk.toast] {
        toast->say({});
        history->undo();
    });
    desk.on(desk.ui.redoAction, [history] { history->redo(); });
    desk.onDocument([&desk, history] {
        Document* const document = desk.model.document();
        history->setActiveStack(document != nullptr ? &document->undoStack() : nullptr);
    });
}

void wireTools(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    Editor& editor = desk.editor;
    auto* tools = new QActionGroup(&editor);
    for (QAction* action :
         {ui.brushAction, ui.eraserAction, ui.fillAction, ui.selectAction, ui.inspectAction}) {
        desk.on(action, [&editor, tool = ToolKind(tools->actions().size())] { editor.setTool(tool); });
        tools->addAction(action);
    }
    QObject::connect(&editor, &Editor::toolChanged, tools,
                     [tools, &editor] { tools->actions().at(int(editor.tool()))->setChecked(true); });
    desk.on(ui.nextBrushAction, [&editor] { editor.cycleBrush(1); });
    desk.on(ui.previousBrushAction, [&editor] { editor.cycleBrush(-1); });
    desk.on(ui.pickAction, [&editor] { editor.pick(); });
    desk.on(ui.turnAction, [&editor] { editor.turnCell(); });
}

void wireSelection(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    Editor& editor = desk.editor;
    GridView& view = *desk.view;
    desk.on(ui.cutAction, [&editor] { editor.cut(); });
    desk.on(ui.copyAction, [&editor] { editor.copy(); });
    desk.on(ui.pasteAction, [&desk] {
        desk.model.document() != nullptr ? desk.editor.paste() : desk.ui.newFromClipboardAction->trigger();
    });
    desk.on(ui.eraseAction, [&editor] { editor.erase(); });
    desk.on(ui.copyResultAction, [&editor] { editor.copyResult(); });
    desk.on(ui.copyPictureAction, [&desk] { desk.exporter.copyPicture(); });
    desk.on(ui.selectAllAction, [&] { view.select(editor.document().grid().bounds()); });
    desk.on(ui.selectNoneAction, [&view] { view.select({}); });
    desk.on(ui.moveLeftAction, [&editor] { editor.moveSelection({-1, 0}); });
    desk.on(ui.moveRightAction, [&editor] { editor.moveSelection({1, 0}); });
    desk.on(ui.moveUpAction, [&editor] { editor.moveSelection({0, -1}); });
    desk.on(ui.moveDownAction, [&editor] { editor.moveSelection({0, 1}); });
    desk.on(ui.goToCellAction, [&] {
        if (const auto cell = askCell(&desk.window, editor.document().grid().size(), view.cursor())) {
            view.jumpTo(*cell);
            view.setFocus();
        }
    });
}

void wireGridMenu(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    Editor& editor = desk.editor;
    desk.on(ui.flipHorizontalAction, [&editor] { editor.transform(Transform::FlipHorizontal); });
    desk.on(ui.flipVerticalAction, [&editor] { editor.transform(Transform::FlipVertical); });
    desk.on(ui.rotateRightAction, [&editor] { editor.transform(Transform::RotateClockwise); });
    desk.on(ui.rotateLeftAction, [&editor] { editor.transform(Transform::RotateAnticlockwise); });
    desk.on(ui.resizeAction, [&] {
        if (const auto area = askResize(&desk.window, editor.document().grid().size())) {
            editor.cropTo(Editor::tr("Resize"), *area);
        }
    });
    desk.on(ui.cropAction, [&editor] { editor.cropTo(Editor::tr("Crop"), editor.view().selection()); });
    desk.on(ui.clearAction, [&editor] { editor.clear(); });
    desk.on(ui.randomFillAction, [&] {
        if (const auto fill = askRandomFill(&desk.window, editor.document().grid().kind())) {
            editor.fillRandomly(fill->seed, fill->density);
        }
    });
}

void updateEditCommands(const Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    const Document* const document = desk.model.document();
    for (QAction* action : ui.editMenu->actions() + ui.toolsMenu->actions() + ui.gridMenu->actions()) {
        if (action != ui.undoAction && action != ui.redoAction && action != ui.pasteAction) {
            action->setEnabled(document != nullptr);
        }
    }
    for (QAction* action : ui.moveMenu->actions() + QList{ui.cropAction, ui.selectNoneAction}) {
        action->setEnabled(document != nullptr && !desk.view->selection().empty());
    }
    if (document != nullptr) {
        ui.turnAction->setText(puzzleOf(document->grid().kind()).words.turnCommand);
    }
}

} // namespace

void wireEditCommands(Desk& desk) {
    wireUndo(desk);
    wireTools(desk);
    wireSelection(desk);
    wireGridMenu(desk);
    const auto update = [&desk] { updateEditCommands(desk); };
    desk.onDocument(update);
    QObject::connect(desk.view, &GridView::selectionMoved, &desk.editor, update);
}

} // namespace glowgrid
