#include "window/app/menus.h"

#include <QClipboard>
#include <QGuiApplication>

namespace glowgrid::menus {
namespace {

/// An effect that calls one of the current Editor's functions with these arguments.
template <typename Function, typename... Arguments>
Effect editing(const Workspace& workspace, Function function, Arguments... arguments) {
    return workspace.onPage([=](Page& page) { std::invoke(function, page.editor(), arguments...); });
}

Effect needingSelection(const Workspace& workspace, Effect effect) {
    effect.possible = [usual = effect.possible, &workspace] {
        return usual() && !workspace.current()->view().selection().empty();
    };
    return effect;
}

void addUndo(Commands& commands, const Workspace& workspace) {
    const auto canUndo = [](const Page& page) { return page.document().canUndo(); };
    const auto canRedo = [](const Page& page) { return page.document().history().canRedo(); };
    commands.add(
        Menu::Edit,
        {
            {.id = "undo",
             .text = tr("&Undo"),
             .keys = standardKeys(QKeySequence::Undo, "Ctrl+Z"),
             .effect = workspace.onPage([](Page& page) { page.document().undo(); }, canUndo),
             .glyph = "undo",
             .textNow = workspace.fromPage([=](const Page& page) {
                 return canUndo(page) ? tr("&Undo %1").arg(page.document().history().undoText()) : QString();
             })},
            {.id = "redo",
             .text = tr("&Redo"),
             .keys = standardKeys(QKeySequence::Redo, "Ctrl+Shift+Z; Ctrl+Y"),
             .effect = workspace.onPage([](Page& page) { page.document().redo(); }, canRedo),
             .glyph = "redo",
             .textNow = workspace.fromPage([=](const Page& page) {
                 return canRedo(page) ? tr("&Redo %1").arg(page.document().history().redoText()) : QString();
             })},
        });
}

} // namespace

void addEditCommands(Commands& commands, Workspace& workspace, Opener& opener) {
    addUndo(commands, workspace);
    const auto paste = [&] {
        workspace.current() != nullptr ? workspace.current()->editor().paste()
                                       : opener.openText(QGuiApplication::clipboard()->text());
    };
    const auto selectAll = [](Page& page) { page.view().select(page.document().grid().bounds()); };
    commands.add(
        Menu::Edit,
        {
            {"cut", tr("Cu&t"), standardKeys(QKeySequence::Cut, "Ctrl+X"), editing(workspace, &Editor::cut)},
            {"copy", tr("&Copy"), standardKeys(QKeySequence::Copy, "Ctrl+C"),
             workspace.onPage([](Page& page) { page.editor().copy(); }), "copy"},
            {"paste", tr("&Paste"), standardKeys(QKeySequence::Paste, "Ctrl+V"), {paste}, "paste"},
            {"selectAll", tr("Select &All"), standardKeys(QKeySequence::SelectAll, "Ctrl+A"),
             workspace.onPage(selectAll)},
        });
    const auto moving = [&](Point by) {
        return needingSelection(workspace, editing(workspace, &Editor::moveSelection, by));
    };
    commands.addWithoutMenu(
        tr("Edit"),
        {{"erase", tr("Delete"), "Del", editing(workspace, &Editor::erase)},
         {"selectNone", tr("Select None"), standardKeys(QKeySequence::Deselect, "Ctrl+Shift+A"),
          needingSelection(workspace, workspace.onPage([](Page& page) { page.view().select({}); }))},
         {"moveLeft", tr("Move Selection Left"), "Alt+Left", moving({-1, 0})},
         {"moveRight", tr("Move Selection Right"), "Alt+Right", moving({1, 0})},
         {"moveUp", tr("Move Selection Up"), "Alt+Up", moving({0, -1})},
         {"moveDown", tr("Move Selection Down"), "Alt+Down", moving({0, 1})}});
}

void addToolCommands(Commands& commands, Workspace& workspace) {
    const auto tool = [&](ToolKind kind, const QString& id, const QString& text, const QString& keys,
                          const QString& tip) {
        return Command{
            id,
            text,
            keys,
            workspace.onPage([kind](Page& page) { page.editor().toolbox().take(kind); }),
            id,
            tip,
            workspace.ifPage([kind](const Page& page) { return page.editor().toolbox().tool() == kind; })};
    };
    commands.addWithoutMenu(
        tr("Tools"),
        {
            tool(ToolKind::Brush, "brush", tr("&Brush"), "B",
                 tr("Drag to draw; Shift-click draws a line; right-click picks")),
            tool(ToolKind::Eraser, "eraser", tr("&Eraser"), "E",
                 tr("Drag to erase; Shift-click erases a line")),
            tool(ToolKind::Fill, "fill", tr("&Fill"), "F", tr("Click to fill a patch of equal cells")),
            tool(ToolKind::Select, "select", tr("&Rectangle Select"), "R",
                 tr("Drag to select; drag a selection to move it")),
            tool(ToolKind::Inspect, "inspect", tr("&Inspect"), "I",
                 tr("Click a cell to see why it is lit or why it flashed")),
        });
    commands.addWithoutMenu(
        tr("Tools"),
        {
            {"nextBrush", tr("&Next Brush"), "N", editing(workspace, &Editor::cycleBrush, 1)},
            {"previousBrush", tr("Pre&vious Brush"), "Shift+N", editing(workspace, &Editor::cycleBrush, -1)},
            {"pick", tr("&Pick Brush from Cell"), "P", editing(workspace, &Editor::pick)},
            {.id = "turn",
             .text = tr("&Turn Cell"),
             .keys = "T",
             .effect = editing(workspace, &Editor::turnCell),
             .textNow = workspace.fromPage([](const Page& page) { return page.puzzle().words.turnCommand; })},
        });
}

void addGridCommands(Commands& commands, Workspace& workspace) {
    const auto turning = [&](Transform transform) {
        return editing(workspace, &Editor::transform, transform);
    };
    const auto resize = [](Editor& editor) {
        askResize(&editor.view(), editor.tab().document.grid().size(),
                  [&editor](Rect area) { editor.cropTo(tr("Resize"), area); });
    };
    const auto crop = [](Editor& editor) { editor.cropTo(tr("Crop"), editor.view().selection()); };
    commands.add(
        Menu::Edit,
        {{"flipHorizontal", tr("Flip &Horizontally"), "X", turning(Transform::FlipHorizontal), "flip"},
         {"flipVertical", tr("Flip &Vertically"), "Y", turning(Transform::FlipVertical)},
         {"rotateRight", tr("Rotate &Right"), "Z", turning(Transform::RotateClockwise), "rotate"},
         {"rotateLeft", tr("Rotate &Left"), "Shift+Z", turning(Transform::RotateAnticlockwise)},
         {"resize", tr("Re&size…"), "Ctrl+R", editing(workspace, resize)},
         {"crop", tr("Cro&p to Selection"), "Ctrl+Shift+X",
          needingSelection(workspace, editing(workspace, crop))}},
        tr("Transfor&m"));
    commands.add(Menu::Edit, {{"clear", tr("C&lear"), "Ctrl+Del", editing(workspace, &Editor::clear)}});
}

} // namespace glowgrid::menus
