#include "window/editor/editor.h"

#include "glowgrid/core/random_grid.h"
#include "services/io/reader.h"
#include "services/puzzle/puzzle.h"

#include <QClipboard>
#include <QGuiApplication>

namespace glowgrid {
namespace {

// Up to here an edit takes less time than handing it to a thread.
constexpr std::size_t largestQuickEdit = 1U << 16U;

} // namespace

Editor::Editor(GridView& view, Controller& controller, Tasks& tasks)
    : view_(view), controller_(controller), tasks_(tasks), tool_(makeTool(toolKind_, *this)) {
    connect(&view, &GridView::cellPressed, this, &Editor::press);
    connect(&view, &GridView::cellDragged, this, [this](Point cell) {
        if (toolPressed_) {
            tool_->drag(cell);
        }
    });
    connect(&view, &GridView::cellReleased, this, [this] {
        if (std::exchange(toolPressed_, false)) {
            tool_->release();
        }
    });
    connect(&view, &GridView::cellPicked, this, [this] { view_.floating() ? escape() : pick(); });
    connect(&view, &GridView::escaped, this, &Editor::escape);
    connect(&view, &GridView::pointerMoved, this, [this] {
        if (view_.pointer()) {
            carryPaste(*view_.pointer());
        }
    });
    connect(&view, &GridView::cursorMoved, this, [this](Point cell) {
        carryPaste(cell);
        if (toolKind_ == ToolKind::Inspect && view_.hasFocus()) {
            controller_.inspect(cell);
        }
    });
    connect(&view.gridModel(), &GridModel::modelReset, this, [this] { setTool(toolKind_); });
}

void Editor::setTool(ToolKind tool) {
    toolKind_ = tool;
    toolPressed_ = false;
    tool_ = makeTool(tool, *this);
    const bool paints =
        view_.gridModel().document() != nullptr && (tool == ToolKind::Brush || tool == ToolKind::Fill);
    view_.setGhost(paints ? std::optional(brush()) : std::nullopt);
    view_.setFloating({});
    emit toolChanged();
}

Cell Editor::brush() const {
    const Kind kind = document().grid().kind();
    return brushes_.contains(kind) ? brushes_.at(kind) : puzzleOf(kind).firstBrush;
}

void Editor::setBrush(Cell brush) {
    brushes_[document().grid().kind()] = brush;
    if (toolKind_ != ToolKind::Fill && toolKind_ != ToolKind::Brush) {
        setTool(ToolKind::Brush);
    }
    view_.setGhost(brush);
    emit toolChanged();
}

void Editor::cycleBrush(int by) {
    const auto count = int(alphabet(document().grid().kind()).size());
    setBrush(Cell((brush() + by + count) % count));
}

void Editor::pick() {
    setBrush(document().shown()[cellInHand()]);
}

void Editor::turnCell() {
    controller_.holdForEdit();
    const Grid& grid = document().shown();
    document().setCell(tr("Turn"), cellInHand(), puzzleOf(grid.kind()).turned[grid[cellInHand()]]);
}

void Editor::press(Point cell, Qt::KeyboardModifiers modifiers) {
    if (const std::optional<Floating> paste = view_.floating()) {
        edit(tr("Paste"), [&paste](Grid grid, const Control&) {
            stamp(grid, *paste->piece, paste->origin);
            return grid;
        });
        view_.setFloating({});
        view_.select(paste->area());
        emit said({});
    } else {
        toolPressed_ = true;
        tool_->press(cell, modifiers);
    }
}

void Editor::escape() {
    toolPressed_ = false;
    if (view_.floating()) {
        view_.setFloating({});
        emit said({});
    } else if (!view_.selection().empty()) {
        view_.select({});
    } else if (controller_.busy()) {
        controller_.cancel();
    } else {
        controller_.inspect({});
    }
}

void Editor::carryPaste(Point cell) {
    if (view_.floating() && !toolPressed_) {
        const GridPtr piece = view_.floating()->piece;
        view_.setFloating(
            Floating{piece, keptInside(Rect::of(piece->size(), cell), document().grid().size()).origin()});
    }
}

Rect Editor::target() const {
    return view_.selection().empty() ? document().grid().bounds() : view_.selection();
}

void Editor::warn(const QString& text) {
    tasks_.notices().post({Notice::Topic::Editing, Notice::Tone::Warning, text, &document()});
}

bool Editor::edit(const QString& name, const Change& change, const Outcome& outcome) {
    controller_.holdForEdit();
    const std::uint64_t revision = document().revision();
    std::optional<Edit> made;
    {
        const auto work = [&, before = document().shownSnapshot()](const Control& control) {
            made = editBetween(*before, change(*before, control), control);
        };
        const bool quick = std::max(document().grid().size().area(), outcome.size.area()) <= largestQuickEdit;
        if (quick) {
            work({});
        } else if (!tasks_.run({tr("%1…").arg(name), tr("The grid is unchanged.")}, work)) {
            return false;
        }
    }
    if (document().revision() != revision) {
        warn(tr("The grid changed meanwhile, so that edit was not made."));
        return false;
    }
    made->turn = outcome.turn;
    document().apply(name, std::move(*made));
    return true;
}

bool Editor::edit(const QString& name, const Change& change) {
    return edit(name, change, {});
}

bool Editor::copyText(const std::function<std::string()>& text) {
    const auto string = tasks_.get({tr("Copying…"), tr("Nothing was copied.")},
                                   [&text](const Control&) { return QString::fromStdString(text()); });
    if (string) {
        QGuiApplication::clipboard()->setText(*string);
    }
    return string.has_value();
}

bool Editor::copy() {
    const Rect area = target();
    const bool copied =
        copyText([grid = document().shownSnapshot(), area] { return cropped(*grid, area).text(); });
    emit said(copied ? tr("Copied %1 cells as text.").arg(toText(area.size())) : QString());
    return copied;
}

void Editor::cut() {
    controller_.holdForEdit();
    if (copy()) {
        clear();
    }
}

void Editor::copyResult() {
    if (const auto frame = controller_.frame(); frame && copyText(frame->resultText)) {
        emit said(tr("Copied the result as text."));
    }
}

void Editor::paste() {
    auto reading = tasks_.get({tr("Reading the clipboard…"), tr("The clipboard holds no grid to paste.")},
                              [text = QGuiApplication::clipboard()->text()](const Control& control) {
                                  return io::readText(text, control);
                              });
    if (!reading) {
        return;
    }
    const Size room = document().grid().size();
    const Size size = reading->grid.size();
    if (reading->grid.kind() != document().grid().kind()) {
        warn(tr("The clipboard holds the other kind of grid. File > New from Clipboard opens it in a tab of "
                "its own."));
        return;
    }
    if (size.width > room.width || size.height > room.height) {
        reading->notices << tr("The clipboard's grid is %1, and what does not fit here will be left out. "
                               "File > New from Clipboard opens all of it.")
                                .arg(toText(size));
    }
    tasks_.notices().withdraw(Notice::Topic::Editing, &document());
    if (!reading->notices.empty()) {
        warn(reading->notices.join(' '));
    }
    view_.setFloating(Floating{std::make_shared<Grid>(std::move(reading->grid)), {}});
    carryPaste(cellInHand());
    view_.setFocus();
    emit said(tr("Click or press Enter to put it down; Esc cancels."));
}

void Editor::erase() {
    if (view_.selection().empty()) {
        controller_.holdForEdit();
        document().setCell(tr("Erase"), view_.cursor(), 0);
    } else {
        clear();
    }
}

void Editor::clear() {
    edit(tr("Clear"), [area = target()](Grid grid, const Control&) {
        stamp(grid, Grid(grid.kind(), area.size()), area.origin());
        return grid;
    });
}

void Editor::fillRandomly(std::uint64_t seed, double density) {
    edit(tr("Random Fill"), [=, area = target()](Grid grid, const Control&) {
        stamp(grid, randomGrid(grid.kind(), area.size(), seed, density), area.origin());
        return grid;
    });
}

void Editor::transform(Transform transform) {
    const bool flips = transform == Transform::FlipHorizontal || transform == Transform::FlipVertical;
    const QString name = flips ? tr("Flip") : tr("Rotate");
    const Rect area = target();
    if (const std::optional<Floating> paste = view_.floating()) {
        if (auto turned = tasks_.get({tr("%1…").arg(name), {}},
                                     [&](const Control&) { return transformed(*paste->piece, transform); })) {
            view_.setFloating(Floating{std::make_shared<Grid>(std::move(*turned)), paste->origin});
            carryPaste(paste->origin);
        }
    } else if (area == document().grid().bounds()) {
        edit(name, [transform](const Grid& grid, const Control&) { return transformed(grid, transform); },
             {.turn = transform});
    } else if (const auto landing = turnedArea(area, transform, document().grid().size()); !landing) {
        warn(tr("Turned, the selection would not fit in the grid. Resize the grid first."));
    } else if (edit(name, [&](const Grid& grid, const Control&) {
                   return replaced(grid, area, transformed(cropped(grid, area), transform),
                                   landing->origin());
               })) {
        view_.select(*landing);
    }
}

void Editor::moveSelection(Point by) {
    const Rect from = view_.selection();
    const Rect to = keptInside(Rect::of(from.size(), from.origin() + by), document().grid().size());
    if (!from.empty() && edit(tr("Move"), [&](const Grid& grid, const Control&) {
            return replaced(grid, from, cropped(grid, from), to.origin());
        })) {
        view_.select(to);
        view_.setCursorCell(view_.cursor() + to.origin() - from.origin());
    }
}

void Editor::cropTo(const QString& name, Rect area) {
    edit(name, [area](const Grid& grid, const Control&) { return cropped(grid, area); },
         {.size = area.size()});
}

} // namespace glowgrid
