#pragma once

#include "window/editor/grid_view.h"
#include "window/editor/tools.h"
#include "window/widgets/tasks.h"

namespace glowgrid {

/// Turns gestures and commands into edits of the view's document. Commands act on the selection, or
/// without one on the whole grid, and need a document.
class Editor : public QObject {
    Q_OBJECT
public:
    Editor(GridView& view, Controller& controller, Tasks& tasks);

    GridView& view() const { return view_; }
    Controller& controller() const { return controller_; }
    Document& document() const { return *view_.gridModel().document(); }

    ToolKind tool() const { return toolKind_; }
    void setTool(ToolKind tool);
    Cell brush() const;
    /// Also takes up the brush tool, unless the fill tool is in hand.
    void setBrush(Cell brush);
    void cycleBrush(int by);
    /// Both act on the cell under the pointer, or else at the cursor.
    void pick();
    void turnCell();

    void cut();
    bool copy();
    /// Floats the clipboard's grid until a click or Enter puts it down.
    void paste();
    void copyResult();

    /// The selection, or without one the cell at the cursor.
    void erase();
    void clear();
    void fillRandomly(std::uint64_t seed, double density);
    /// Acts on a floating paste before anything else.
    void transform(Transform transform);
    void moveSelection(Point by);
    /// `area` may reach outside the grid.
    void cropTo(const QString& name, Rect area);

    using Change = std::function<Grid(const Grid&, const Control&)>;
    /// Makes one undo step of what `change` makes of the shown grid, off the GUI thread if that is large.
    bool edit(const QString& name, const Change& change);

signals:
    /// The tool or the brush.
    void toolChanged();
    /// For the status bar.
    void said(const QString& message);

private:
    /// What is known beforehand of a change to the whole grid.
    struct Outcome {
        Size size = {};
        std::optional<Transform> turn = {};
    };
    bool edit(const QString& name, const Change& change, const Outcome& outcome);
    Rect target() const;
    Point cellInHand() const { return view_.pointer().value_or(view_.cursor()); }
    void press(Point cell, Qt::KeyboardModifiers modifiers);
    void escape();
    void carryPaste(Point cell);
    void warn(const QString& text);
    bool copyText(const std::function<std::string()>& text);

    GridView& view_;
    Controller& controller_;
    Tasks& tasks_;
    ToolKind toolKind_ = ToolKind::Brush;
    std::unique_ptr<Tool> tool_;
    std::map<Kind, Cell> brushes_;
    /// The tool has had the press of the gesture that is under way.
    bool toolPressed_ = false;
};

} // namespace glowgrid
